"""Tells whether a database can be used, without creating or migrating it."""

import os
import sqlite3
from pathlib import Path

from sqlalchemy import Connection, inspect, make_url, text
from sqlalchemy.exc import DBAPIError

from bot.errors import ExplainedError
from bot.store.database import connect
from bot.store.faults import reason

_VERSION_TABLE = "dejacrash_version"


class UnusableDataError(ExplainedError):
    """The database can be reached, but not what is in it."""


def sqlite_file(url: str) -> Path | None:
    return Path(make_url(url).database or "") if url.startswith("sqlite") else None


def check_database(url: str) -> str:
    """Says what it found, or raises ExplainedError."""
    if file := sqlite_file(url):
        if not os.access(file.parent, os.W_OK) or (file.exists() and not os.access(file, os.W_OK)):
            raise ExplainedError(f"cannot write to {file}: its folder is missing, or one of the two is read-only")
        if not file.exists():
            return f"{file} will be created at the first start"
    engine = connect(url)
    try:
        with engine.connect() as connection:
            if file and connection.scalar(text("PRAGMA quick_check(1)")) != "ok":
                raise UnusableDataError(f"{file} is damaged")
            _check_version(connection)
    except DBAPIError as error:
        if type(error.orig) is sqlite3.DatabaseError:  # its subclasses mean a lock, or a file that cannot be opened
            raise UnusableDataError(f"{file} is damaged: {error.orig}") from None
        raise ExplainedError(f"cannot open the database: {reason(error)}") from None
    finally:
        engine.dispose()
    return f"{file} is sound" if file else "PostgreSQL answers"


def set_aside_if_unusable(url: str) -> str | None:
    """For a SQLite file that is only a cache. Returns what was wrong with it, if anything."""
    if (file := sqlite_file(url)) is None or not file.is_file():
        return None
    try:
        check_database(url)
    except UnusableDataError as error:
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{file}{suffix}")).exists():
                part.replace(f"{file}.unusable{suffix}")
        return str(error)
    return None


def _check_version(connection: Connection) -> None:
    from alembic.script import ScriptDirectory

    if inspect(connection).has_table(_VERSION_TABLE):
        known = {each.revision for each in ScriptDirectory(Path(__file__).with_name("migrations")).walk_revisions()}
        if not known.issuperset(connection.scalars(text(f"SELECT version_num FROM {_VERSION_TABLE}"))):
            raise UnusableDataError("the database was written by a newer dejacrash")
