"""Whole threads, summaries with a full-text index, and how replies were received.

A row of the first schema keeps its reading. It gets a summary without words, so it is linked but not found as similar
until its issue is read again.
"""

import json

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

revision = "0002"
down_revision = "0001"

_ROW = "({0}.repo_id << 24) + {0}.number, {0}.words"
_ADD = f"INSERT INTO summary_words(rowid, words) VALUES ({_ROW.format('new')});"
_DROP = f"INSERT INTO summary_words(summary_words, rowid, words) VALUES ('delete', {_ROW.format('old')});"
_SQLITE_FULL_TEXT = (
    "CREATE VIRTUAL TABLE summary_words USING fts5(words, content='', detail=none, columnsize=0, tokenize=ascii)",
    f"CREATE TRIGGER summary_added AFTER INSERT ON summaries BEGIN {_ADD} END",
    f"CREATE TRIGGER summary_dropped AFTER DELETE ON summaries BEGIN {_DROP} END",
    f"CREATE TRIGGER summary_changed AFTER UPDATE ON summaries WHEN old.words != new.words BEGIN {_DROP} {_ADD} END",
)
_NEXT_RECORDS = sa.text(
    "SELECT repo_id, number, record FROM issues WHERE record IS NOT NULL AND (repo_id, number) > (:repo_id, :number)"
    " ORDER BY repo_id, number LIMIT 200"
)
_ADD_SUMMARY = sa.text(
    "INSERT INTO summaries (repo_id, number, word_count, summary, words) VALUES (:repo_id, :number, 0, :summary, '')"
)
_MARK_OWN = sa.text(
    "UPDATE fingerprints SET own = true WHERE repo_id = :repo_id AND number = :number AND fingerprint = :own"
)


def _issue_key() -> tuple[sa.Column[int], sa.Column[int]]:
    return (
        sa.Column("repo_id", sa.BigInteger, sa.ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    )


def upgrade() -> None:
    op.add_column("repositories", sa.Column("config_fault", sa.String))
    op.add_column("issues", sa.Column("thread", sa.LargeBinary))
    op.add_column("fingerprints", sa.Column("own", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "summaries",
        *_issue_key(),
        sa.Column("word_count", sa.Integer, nullable=False),
        sa.Column("closed_at", sa.Double),
        sa.Column("standing", sa.Text),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("words", sa.Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
    )
    op.execute(
        "CREATE INDEX ix_summaries_awaiting ON summaries (repo_id, number)"
        " WHERE standing IS NULL AND closed_at IS NOT NULL"
    )
    if op.get_bind().dialect.name == "sqlite":
        for statement in _SQLITE_FULL_TEXT:
            op.execute(statement)
    else:
        # Without a list of pending entries, which every word of a lookup would have to read through.
        op.execute("CREATE INDEX ix_summaries_words ON summaries USING gin (words) WITH (fastupdate = off)")
    op.create_table(
        "told_rules",
        *_issue_key(),
        sa.Column("rule", sa.String, primary_key=True),
        sa.Column("rejected", sa.Boolean, nullable=False),
    )
    _summarise_records(op.get_bind())


def _summarise_records(connection: sa.Connection) -> None:
    last: dict[str, object] = {"repo_id": -1, "number": 0}
    while rows := [_summarised(*row) for row in connection.execute(_NEXT_RECORDS, last)]:
        connection.execute(_ADD_SUMMARY, rows)
        connection.execute(_MARK_OWN, rows)
        last = rows[-1]


def _summarised(repo_id: int, number: int, stored: str) -> dict[str, object]:
    record = json.loads(stored)
    report = record.get("report") or record.get("reading") or {}
    primary: dict[str, object] = {} if report.get("borrowed") else next(iter(report.get("crashes", ())), {})
    summary = {name: record[name] for name in ("number", "state", "title", "url", "created_at")}
    return {"repo_id": repo_id, "number": number, "summary": json.dumps(summary), "own": primary.get("fingerprint")}
