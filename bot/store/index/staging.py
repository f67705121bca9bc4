"""Comments that a backfill has read and whose issues it has not."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import Engine, delete, select

from bot.report.thread import Comment
from bot.store.database import upsert
from bot.store.tables import staged_comments as table

_COMMENT = TypeAdapter(Comment)


@dataclass(frozen=True, slots=True)
class StagedComments:
    engine: Engine
    repo_id: int

    def add(self, comments: Sequence[tuple[int, Comment]]) -> None:
        """Each with the number of its issue."""
        rows = [
            {"repo_id": self.repo_id, "number": number, "id": each.id, "comment": _COMMENT.dump_json(each).decode()}
            for number, each in comments
        ]
        if not rows:
            return
        with self.engine.begin() as connection:
            insert = upsert(connection, table)
            edited = {"comment": insert.excluded.comment}
            connection.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=edited), rows)

    def of(self, numbers: Collection[int]) -> dict[int, list[Comment]]:
        query = select(table).where(table.c.repo_id == self.repo_id, table.c.number.in_(numbers)).order_by(table.c.id)
        by_issue = defaultdict(list)
        with self.engine.connect() as connection:
            for row in connection.execute(query):
                by_issue[row.number].append(_COMMENT.validate_json(row.comment))
        return by_issue

    def clear(self, numbers: Collection[int] | None = None) -> None:
        statement = delete(table).where(table.c.repo_id == self.repo_id)
        with self.engine.begin() as connection:
            connection.execute(statement if numbers is None else statement.where(table.c.number.in_(numbers)))
