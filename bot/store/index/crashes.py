"""One repository's crashes. Every query is keyed by the repository's id, and none asks GitHub."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Engine, Row, delete, func, insert, or_, select, tuple_, update

from bot.extract import EXTRACTOR_VERSION
from bot.history.cases import Case
from bot.history.outcomes import Standing
from bot.history.past import Past
from bot.history.records import Record
from bot.report.thread import Issue
from bot.source.repository import Source
from bot.store.database import upsert
from bot.store.index.catalogue import STANDING, CaseWriter, StoredCatalogue
from bot.store.index.packing import pack, unpack, unpack_first_schema
from bot.store.tables import fingerprints, issues, summaries, told_rules

_BATCH = 100
_RECENCY = ("updated_at", "extractor", "read_at")
_IS_CRASH_REPORT = or_(issues.c.thread.is_not(None), issues.c.record.is_not(None))


@dataclass(frozen=True, slots=True)
class Sighting:
    """An issue as one read found it."""

    record: Record
    updated_at: datetime | None
    read_at: float  # when the read began
    partial: bool = False  # an attached log was not read
    knows_reception: bool = True  # if not, the stored `told` and `rejected` stay


@dataclass(frozen=True, slots=True)
class Reception:
    """The issues on which a rule spoke, and those of them on which it was turned down."""

    told: tuple[int, ...]
    rejected: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CrashIndex:
    engine: Engine
    repo_id: int

    def past(self, source: Source | None = None) -> Past:
        return Past(StoredCatalogue(self.engine.connect, self.repo_id), source)

    def save(self, sightings: Iterable[Sighting]) -> None:
        with self.engine.begin() as connection:
            saved = (self._save(connection, sighting) for sighting in sightings)
            cases = {record.number: Case.of(record) for record in saved if record}
            CaseWriter(connection).write([(self.repo_id, case) for case in cases.values()])

    def forget(self, number: int) -> None:
        with self.engine.begin() as connection:
            for table in (issues, summaries, fingerprints, told_rules):
                connection.execute(delete(table).where(table.c.repo_id == self.repo_id, table.c.number == number))

    def counts(self) -> tuple[int, int]:
        """How many issues have been read, and how many of them are crash reports."""
        query = select(func.count(), func.count().filter(_IS_CRASH_REPORT)).where(issues.c.repo_id == self.repo_id)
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
        """All whose thread has the crash, in ascending order."""
        number = fingerprints.c.number
        query = select(number).filter_by(repo_id=self.repo_id, fingerprint=fingerprint).order_by(number)
        with self.engine.connect() as connection:
            return list(connection.scalars(query if before is None else query.where(number < before)))

    def records(self, *, since: datetime | None = None, numbers: Collection[int] | None = None) -> Iterator[Record]:
        """The issues with a crash, by number."""
        conditions = [_IS_CRASH_REPORT]
        conditions += [] if since is None else [issues.c.created_at >= since.timestamp()]
        conditions += [] if numbers is None else [issues.c.number.in_(numbers)]
        for rows in self._batches(*conditions):
            for row in rows:
                record = _record(row)
                if row.standing:
                    outcome = record.summary.standing(STANDING.validate_json(row.standing)).outcome
                    record = replace(record, outcome=outcome)
                yield record

    def read_again(self) -> None:
        """Gives the stored threads to today's extractor. Until then, `records` does so on every read."""
        for rows in self._batches(issues.c.thread.is_not(None), issues.c.extractor < EXTRACTOR_VERSION):
            records = ((_record(row), row.read_at) for row in rows)
            self.save([Sighting(each, each.thread.updated_at, at) for each, at in records if each.thread])

    def rejections(self) -> dict[str, Reception]:
        """By id, the rules that have been turned down at least once."""
        own = select(told_rules).filter_by(repo_id=self.repo_id)
        query = own.where(told_rules.c.rule.in_(own.with_only_columns(told_rules.c.rule).where(told_rules.c.rejected)))
        by_rule = defaultdict(list)
        with self.engine.connect() as connection:
            for row in connection.execute(query.order_by(told_rules.c.number)):
                by_rule[row.rule].append(row)
        return {
            rule: Reception(tuple(row.number for row in rows), tuple(row.number for row in rows if row.rejected))
            for rule, rows in by_rule.items()
        }

    def awaiting_closer(self, limit: int, numbers: Collection[int] | None = None) -> list[int]:
        """The newest closed crash reports of which GitHub has not said what closed them."""
        query = select(summaries.c.number).filter_by(repo_id=self.repo_id, standing=None)
        query = query if numbers is None else query.where(summaries.c.number.in_(numbers))
        query = query.where(summaries.c.closed_at.is_not(None)).order_by(summaries.c.number.desc()).limit(limit)
        with self.engine.connect() as connection:
            return list(connection.scalars(query))

    def note_standings(self, standings: Mapping[int, Standing]) -> None:
        """Each holds until its issue is read in another state."""
        with self.engine.begin() as connection:
            for number, standing in sorted(standings.items()):
                row = update(summaries).filter_by(repo_id=self.repo_id, number=number)
                stored = STANDING.dump_json(standing, exclude_defaults=True).decode()
                connection.execute(row.where(summaries.c.closed_at.is_not(None)).values(standing=stored))

    def _batches(self, *conditions: Any) -> Iterator[Sequence[Row[Any]]]:
        """So that no transaction stays open for the caller."""
        same_issue = (summaries.c.repo_id == issues.c.repo_id) & (summaries.c.number == issues.c.number)
        query = select(issues, summaries.c.standing).outerjoin(summaries, same_issue)
        query = query.where(issues.c.repo_id == self.repo_id, *conditions).order_by(issues.c.number).limit(_BATCH)
        last = -1
        while True:
            with self.engine.connect() as connection:
                rows = connection.execute(query.where(issues.c.number > last)).all()
            if rows:
                yield rows
            if len(rows) < _BATCH:
                return
            last = rows[-1].number

    def _save(self, connection: Connection, sighting: Sighting) -> Record | None:
        """What was stored, unless a newer read was there first."""
        record = sighting.record
        key = {"repo_id": self.repo_id, "number": record.number}
        if sighting.partial or (record.is_crash_report and not sighting.knows_reception):
            row = connection.execute(select(issues).filter_by(**key).where(_IS_CRASH_REPORT)).first()
            record = _completed(sighting, _record(row)) if row else record
        values = {
            "created_at": record.created_at.timestamp() if record.created_at else 0,
            "updated_at": sighting.updated_at.timestamp() if sighting.updated_at else 0,
            "extractor": EXTRACTOR_VERSION,
            "read_at": sighting.read_at,
            "thread": pack(record) if record.is_crash_report else None,
            "record": None,
        }
        statement = upsert(connection, issues).values(**key, **values)
        is_newer = tuple_(*(statement.excluded[name] for name in _RECENCY)) > tuple_(
            *(issues.c[name] for name in _RECENCY)
        )
        statement = statement.on_conflict_do_update(index_elements=list(key), set_=values, where=is_newer)
        if connection.execute(statement.returning(issues.c.number)).first() is None:
            return None
        connection.execute(delete(told_rules).filter_by(**key))
        if rules := dict.fromkeys(record.told, False) | dict.fromkeys(record.rejected, True):
            rows = [{**key, "rule": rule, "rejected": rejected} for rule, rejected in rules.items()]
            connection.execute(insert(told_rules), rows)
        return record


def _completed(sighting: Sighting, stored: Record) -> Record:
    record = sighting.record.with_logs_of(stored) if sighting.partial else sighting.record
    return record if sighting.knows_reception else replace(record, told=stored.told, rejected=stored.rejected)


def _record(row: Row[Any]) -> Record:
    if row.thread is None:
        return unpack_first_schema(row.record)
    record = unpack(row.thread)
    return record.read_again() if row.extractor < EXTRACTOR_VERSION else record
