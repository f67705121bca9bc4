"""The tables as they are today. A change here needs a migration. Times are seconds since the epoch."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
    text,
)
from sqlalchemy.dialects.postgresql import TSVECTOR

metadata = MetaData()


def _repository_id() -> Column[int]:
    return Column("repo_id", BigInteger, ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True)


repositories = Table(
    "repositories",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", String, nullable=False),
    Column("installation_id", BigInteger, index=True),
    Column("watched_since", Double),
    Column("swept_until", Double),  # issues updated before this have been looked at
    Column("indexed_by", Integer),  # the extractor's version at the last complete backfill
    Column("backfill", Text),  # JSON: where an unfinished backfill goes on
    Column("rules_seen", String),  # a hash of the rule files when they were last acted on
    Column("digest_week", String),  # the last week whose digest is done
    Column("digest_locked_until", Double),
    Column("config_fault", String),  # a hash of the one last reported; "" for none, null if not known
)

issues = Table(
    "issues",
    metadata,
    _repository_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("created_at", Double, nullable=False),
    # These three order the writes: one from an older read loses.
    Column("updated_at", Double, nullable=False),
    Column("extractor", Integer, nullable=False),
    Column("read_at", Double, nullable=False),
    Column("record", Text),  # the first schema's JSON, until the issue is read again
    Column("thread", LargeBinary),  # a packed record; null for an issue without a crash
    Index("ix_issues_created", "repo_id", "created_at"),
)

fingerprints = Table(
    "fingerprints",
    metadata,
    _repository_id(),
    Column("fingerprint", String, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("own", Boolean, nullable=False, server_default=false()),  # the reporter's primary crash
    Index("ix_fingerprints_issue", "repo_id", "number"),
)

_AWAITING = text("standing IS NULL AND closed_at IS NOT NULL")
summaries = Table(
    "summaries",
    metadata,
    _repository_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("word_count", Integer, nullable=False),
    Column("closed_at", Double),  # only of a crash report whose closer is worth asking for
    Column("standing", Text),  # JSON: what GraphQL said of that closing; null until it has
    Column("summary", Text, nullable=False),  # JSON
    Column("words", Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
    Index("ix_summaries_awaiting", "repo_id", "number", sqlite_where=_AWAITING, postgresql_where=_AWAITING),
)

# The full-text index of `summaries.words`. PostgreSQL's is the GIN index `ix_summaries_words`. SQLite's is this table,
# whose row ids are a repository's id and an issue's number side by side.
NUMBER_BITS = 24
_ROW = "({0}.repo_id << 24) + {0}.number, {0}.words"
_ADD = f"INSERT INTO summary_words(rowid, words) VALUES ({_ROW.format('new')});"
_DROP = f"INSERT INTO summary_words(summary_words, rowid, words) VALUES ('delete', {_ROW.format('old')});"
SQLITE_FULL_TEXT = (
    "CREATE VIRTUAL TABLE summary_words USING fts5(words, content='', detail=none, columnsize=0, tokenize=ascii)",
    f"CREATE TRIGGER summary_added AFTER INSERT ON summaries BEGIN {_ADD} END",
    f"CREATE TRIGGER summary_dropped AFTER DELETE ON summaries BEGIN {_DROP} END",
    f"CREATE TRIGGER summary_changed AFTER UPDATE ON summaries WHEN old.words != new.words BEGIN {_DROP} {_ADD} END",
)
FULL_TEXT_NAMES = ("summary_words", "ix_summaries_words")  # how the names begin of what `metadata` cannot describe

told_rules = Table(
    "told_rules",
    metadata,
    _repository_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("rule", String, primary_key=True),
    Column("rejected", Boolean, nullable=False),
)

# A backfill reads comments before their issues, and keeps them here meanwhile.
staged_comments = Table(
    "staged_comments",
    metadata,
    _repository_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("comment", Text, nullable=False),
)

unasked_replies = Table(
    "unasked_replies",
    metadata,
    _repository_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("id", String, primary_key=True),
    Column("alive_until", Double, nullable=False),  # by the database's clock
)

quotas = Table(
    "quotas",
    metadata,
    Column("installation_id", BigInteger, primary_key=True, autoincrement=False),
    Column("remaining", Integer),
    Column("resets_at", Double),
    Column("paused_until", Double),
)

failed_jobs = Table(
    "failed_jobs",
    metadata,
    Column("subject", String, primary_key=True),  # one row, however often the same work fails
    Column("installation_id", BigInteger, index=True),
    Column("repo_id", BigInteger),
    Column("job", Text, nullable=False),  # JSON
    Column("error", Text, nullable=False),
    Column("in_outage", Boolean, nullable=False),
    Column("at", Double, nullable=False),
)

# Totals for `/metrics`, which outlive the jobs and the processes.
job_counts = Table(
    "job_counts",
    metadata,
    Column("kind", String, primary_key=True),
    Column("outcome", String, primary_key=True),
    Column("within_seconds", Double, primary_key=True),
    Column("jobs", BigInteger, nullable=False),
    Column("seconds", Double, nullable=False),
)
