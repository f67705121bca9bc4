"""What later issues look up: each issue's summary, fingerprints and words. Every query is keyed by the repository."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, case, delete, insert, null, select, text, union

from bot.history.cases import Case
from bot.history.earlier import Earlier
from bot.history.outcomes import Standing
from bot.store.database import upsert
from bot.store.tables import NUMBER_BITS, fingerprints, summaries

_SUMMARY, STANDING = TypeAdapter(Earlier), TypeAdapter(Standing)
NUMBERS_END = 2**NUMBER_BITS

_OF_ISSUES = (summaries.c.repo_id == bindparam("repo_id"), summaries.c.number.in_(bindparam("numbers", expanding=True)))
_SUMMARIES = select(summaries.c.number, summaries.c.summary, summaries.c.standing).where(*_OF_ISSUES)
_WORD_COUNTS = select(summaries.c.number, summaries.c.word_count).where(*_OF_ISSUES)
_WITH_CRASH = select(fingerprints.c.number, fingerprints.c.own).where(
    fingerprints.c.repo_id == bindparam("repo_id"),
    fingerprints.c.fingerprint == bindparam("fingerprint"),
    fingerprints.c.number < bindparam("before"),
)
_SHOWING = union(
    _WITH_CRASH.order_by(fingerprints.c.number).limit(1).subquery().select(),
    _WITH_CRASH.order_by(fingerprints.c.number.desc()).limit(bindparam("latest")).subquery().select(),
)
_ADD_CRASHES = insert(fingerprints)
_DROP_CRASHES = delete(fingerprints).filter_by(repo_id=bindparam("repo_id"), number=bindparam("number"))
_FIRST_ROW = f"(:repo_id << {NUMBER_BITS})"
_SQLITE_HOLDERS = text(
    f"SELECT value, (SELECT group_concat(rowid - {_FIRST_ROW}) FROM (SELECT rowid FROM summary_words"
    f" WHERE summary_words MATCH value AND rowid >= {_FIRST_ROW} AND rowid < {_FIRST_ROW} + :before"
    " ORDER BY rowid DESC LIMIT :latest)) FROM json_each(:words)"
)
# One query for each word, so that the planner reads a rare one from the full-text index and a common one by number.
_POSTGRES_HOLDERS = (
    "ARRAY(SELECT number FROM summaries WHERE repo_id = :repo_id AND number < :before"
    " AND words @@ CAST(:word{} AS tsquery) ORDER BY number DESC LIMIT :latest)"
)


@dataclass(frozen=True, slots=True)
class StoredCatalogue:
    """The `Catalogue` of `bot.history.past`."""

    connect: Callable[[], AbstractContextManager[Connection]]
    repo_id: int

    def showing(self, fingerprint: str, before: int | None, latest: int) -> dict[int, bool]:
        return dict(self._rows(_SHOWING, fingerprint=fingerprint, before=before or NUMBERS_END, latest=latest))

    def holders(self, words: Collection[str], before: int | None, latest: int) -> dict[str, Sequence[int]]:
        if not words:
            return {}
        asked = {"repo_id": self.repo_id, "before": min(before or NUMBERS_END, NUMBERS_END), "latest": latest}
        with self.connect() as connection:
            if connection.dialect.name == "sqlite":
                rows = connection.execute(_SQLITE_HOLDERS, {**asked, "words": json.dumps(list(words))})
                return {word: json.loads(f"[{numbers}]") for word, numbers in rows if numbers}
            query = text("SELECT " + ", ".join(map(_POSTGRES_HOLDERS.format, range(len(words)))))
            row = connection.execute(query, {**asked, **{f"word{place}": word for place, word in enumerate(words)}})
            return dict(zip(words, row.one(), strict=True))

    def word_counts(self, numbers: Collection[int]) -> dict[int, int]:
        return dict(self._rows(_WORD_COUNTS, numbers=list(numbers)))

    def summaries(self, numbers: Collection[int]) -> dict[int, Earlier]:
        found = {}
        for number, summary, standing in self._rows(_SUMMARIES, numbers=[n for n in numbers if n < NUMBERS_END]):
            issue = _SUMMARY.validate_json(summary)
            found[number] = issue.standing(STANDING.validate_json(standing)) if standing else issue
        return found

    def _rows(self, query: Any, **values: object) -> list[Any]:
        with self.connect() as connection:
            return list(connection.execute(query, {"repo_id": self.repo_id, **values}).all())


class CaseWriter:
    """Enters cases in the catalogue, within the caller's transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        statement = upsert(connection, summaries)
        new = statement.excluded
        # What GitHub said of one closing holds until the issue is reopened.
        standing = case((summaries.c.closed_at == new.closed_at, summaries.c.standing), else_=null())
        changes = {name: new[name] for name in ("summary", "words", "word_count", "closed_at")}
        self._upsert = statement.on_conflict_do_update(summaries.primary_key, set_={**changes, "standing": standing})

    def write(self, cases: Sequence[tuple[int, Case]]) -> None:
        """Each with its repository's id. No issue may be among them twice."""
        if not cases:
            return
        keyed = [({"repo_id": repo_id, "number": each.issue.number}, each) for repo_id, each in cases]
        self._connection.execute(self._upsert, [key | _columns(each) for key, each in keyed])
        self._connection.execute(_DROP_CRASHES, [key for key, _ in keyed])
        crashes = [
            key | {"fingerprint": fingerprint, "own": own}
            for key, each in keyed
            for fingerprint, own in each.fingerprints.items()
        ]
        if crashes:
            self._connection.execute(_ADD_CRASHES, crashes)


def _columns(entered: Case) -> dict[str, Any]:
    issue = entered.issue
    has_closer = entered.report and issue.state == "closed" and issue.state_reason != "not_planned"
    return {
        "summary": _SUMMARY.dump_json(issue, exclude_defaults=True).decode(),
        "words": " ".join(entered.words),
        "word_count": len(entered.words),
        "closed_at": issue.closed_at.timestamp() if has_closer and issue.closed_at else None,
    }
