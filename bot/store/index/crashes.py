"""One repository's crashes. Every query is keyed by the repository's id."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, Select, delete, func, insert, select, tuple_

from bot.extract import EXTRACTOR_VERSION
from bot.history.records import Record
from bot.report.reading import Report
from bot.report.thread import Issue
from bot.store.database import upsert
from bot.store.tables import fingerprints, issues

_RECORD = TypeAdapter(Record)
_BATCH = 200
_RECENCY = ("updated_at", "extractor", "read_at")


@dataclass(frozen=True, slots=True)
class Sighting:
    """An issue as one read found it."""

    record: Record
    updated_at: datetime | None
    read_at: float  # when the read began
    partial: bool = False  # an attached log was not read


@dataclass(frozen=True, slots=True)
class CrashIndex:
    engine: Engine
    repo_id: int

    def save(self, sightings: Iterable[Sighting]) -> None:
        with self.engine.begin() as connection:
            for sighting in sightings:
                self._save(connection, sighting)

    def forget(self, number: int) -> None:
        with self.engine.begin() as connection:
            for table in (fingerprints, issues):
                connection.execute(delete(table).where(table.c.repo_id == self.repo_id, table.c.number == number))

    def counts(self) -> tuple[int, int]:
        """How many issues have been read, and how many of them are crash reports."""
        query = select(func.count(), func.count(issues.c.record)).where(issues.c.repo_id == self.repo_id)
        with self.engine.connect() as connection:
            read, crashes = connection.execute(query).one()
        return read, crashes

    def outdated(self, listed: Sequence[Issue]) -> list[Issue]:
        """Those of a page of issues that the index lacks, or holds from an older state or an older extractor."""
        query = select(issues.c.number, issues.c.updated_at).where(
            issues.c.repo_id == self.repo_id,
            issues.c.number.in_([issue.number for issue in listed]),
            issues.c.extractor >= EXTRACTOR_VERSION,
            # GitHub's clock shows whole seconds, so a read in the second of a change may have missed another.
            issues.c.read_at >= issues.c.updated_at + 1,
        )
        with self.engine.connect() as connection:
            known = {row.number: row.updated_at for row in connection.execute(query)}
        return [
            each for each in listed if not each.updated_at or known.get(each.number, 0) < each.updated_at.timestamp()
        ]

    def issues_with(self, fingerprint: str, *, before: int | None = None) -> list[int]:
        """In ascending order."""
        with self.engine.connect() as connection:
            return list(connection.scalars(self.lookup(fingerprint, before)))

    def lookup(self, fingerprint: str, before: int | None = None) -> Select[int]:
        columns = fingerprints.c
        query = select(columns.number).where(columns.repo_id == self.repo_id, columns.fingerprint == fingerprint)
        return (query if before is None else query.where(columns.number < before)).order_by(columns.number)

    def records(self, *, since: datetime | None = None, numbers: Collection[int] | None = None) -> Iterator[Record]:
        """The issues with a crash, by number. Read in batches, so that no transaction stays open for the caller."""
        query = select(issues.c.number, issues.c.record).where(
            issues.c.repo_id == self.repo_id, issues.c.record.is_not(None)
        )
        query = query if since is None else query.where(issues.c.created_at >= since.timestamp())
        query = query if numbers is None else query.where(issues.c.number.in_(numbers))
        last = -1
        while True:
            with self.engine.connect() as connection:
                rows = connection.execute(
                    query.where(issues.c.number > last).order_by(issues.c.number).limit(_BATCH)
                ).all()
            yield from (_parse(row.record) for row in rows)
            if len(rows) < _BATCH:
                return
            last = rows[-1].number

    def _save(self, connection: Connection, sighting: Sighting) -> None:
        record = sighting.record
        key = {"repo_id": self.repo_id, "number": record.number}
        if sighting.partial:
            stored = connection.scalar(select(issues.c.record).filter_by(**key))
            earlier = _parse(stored).report if stored else record.report
            if _tells_more(earlier, record.report):
                record = replace(record, report=earlier)  # keep what the log gave when it could be read
        values = {
            "created_at": record.created_at.timestamp() if record.created_at else 0,
            "updated_at": sighting.updated_at.timestamp() if sighting.updated_at else 0,
            "extractor": EXTRACTOR_VERSION,
            "read_at": sighting.read_at,
            "record": _RECORD.dump_json(record, exclude_defaults=True).decode() if record.is_crash_report else None,
        }
        statement = upsert(connection, issues).values(**key, **values)
        is_newer = tuple_(*(statement.excluded[name] for name in _RECENCY)) > tuple_(
            *(issues.c[name] for name in _RECENCY)
        )
        statement = statement.on_conflict_do_update(index_elements=list(key), set_=values, where=is_newer)
        if connection.execute(statement.returning(issues.c.number)).first() is None:
            return
        connection.execute(delete(fingerprints).filter_by(**key))
        if found := {crash.fingerprint for crash in record.report.crashes} - {None}:
            connection.execute(insert(fingerprints), [{**key, "fingerprint": each} for each in found])


def _tells_more(stored: Report, partial: Report) -> bool:
    """Whether a reading that lacks an attached log should give way to the stored one."""
    known, found = ({(crash.fingerprint, crash.headline) for crash in each.crashes} for each in (stored, partial))
    return len(known) > len(found) or (bool(known) and known == found)


def _parse(stored: str) -> Record:
    fields = json.loads(stored)
    if first_form := fields.pop("reading", None):
        fields["report"] = {"text": first_form.pop("report", ""), **first_form}
    return _RECORD.validate_python({"report": {}, **fields})
