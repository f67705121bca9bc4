"""Opens SQLite or PostgreSQL, and brings the schema up to date."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from sqlalchemy import Connection, Engine, Executable, Table, create_engine, event, exc, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext

from bot.errors import ExplainedError, InputError
from bot.store.faults import reason

_MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x64656A61  # any number that no other user of the database takes
_BUSY_SECONDS = 30
_POOL = {"pool_size": 6, "max_overflow": 0, "pool_timeout": 2 * _BUSY_SECONDS}
# Without these, a connection to a host that has vanished hangs for a quarter of an hour.
_POSTGRES_TIMEOUTS = {"connect_timeout": 4, "tcp_user_timeout": 10_000, "keepalives_idle": 5, "keepalives_interval": 2}

# The database is away, locked, full or overloaded: the same statement may work later.
OUTAGE_ERRORS = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)


def open_database(url: str) -> Engine:
    """Safe to call from several processes at once."""
    engine = connect(url)
    try:
        if not _is_current(engine):
            _migrate(engine)
    except exc.DBAPIError as error:
        engine.dispose()
        raise ExplainedError(f"cannot open {_name_of(url)}: {reason(error)}") from None
    return engine


def connect(url: str) -> Engine:
    try:
        if url.startswith("sqlite"):
            engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True, **_POOL)
            event.listen(engine, "connect", _prepare_sqlite)
        else:
            timeouts = {name: value for name, value in _POSTGRES_TIMEOUTS.items() if name not in make_url(url).query}
            engine = create_engine(url, connect_args=timeouts, pool_pre_ping=True, hide_parameters=True, **_POOL)
            event.listen(engine, "connect", _prepare_postgres)
    except ImportError:
        raise InputError("DATABASE_URL names PostgreSQL: install dejacrash with its `postgres` extra") from None
    except (exc.ArgumentError, ValueError):
        raise InputError("DATABASE_URL is not a valid database URL") from None
    event.listen(engine, "handle_error", partial(_note_place, _name_of(url)))
    return engine


def _name_of(url: str) -> str:
    if not url.startswith("sqlite"):
        return "the database (DATABASE_URL)"
    file = Path(make_url(url).database or "")
    is_temporary = file.parent.match(f"{gettempdir()}/dejacrash-*")
    return f"the database {file} ({'TMPDIR' if is_temporary else 'DATABASE_URL'})"


def upsert(database: Connection | Engine, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert with `on_conflict_do_update`, which both databases spell alike."""
    return sqlite.insert(table) if database.dialect.name == "sqlite" else postgresql.insert(table)


def write_once(engine: Engine, statement: Executable) -> None:
    """Outside a transaction, so that no lock is held while this thread waits for its turn to commit."""
    with engine.connect() as connection:
        connection.execution_options(isolation_level="AUTOCOMMIT").execute(statement)


@contextmanager
def urgent_write(engine: Engine) -> Iterator[Connection]:
    """A transaction that is on disk when it ends, and that goes ahead of the other writers of a SQLite file."""
    with engine.begin() as connection:
        if isinstance(file := connection.connection.driver_connection, sqlite3.Connection):
            file.execute("PRAGMA synchronous=FULL")
            file.execute("PRAGMA busy_timeout=0")  # SQLite's own waits grow to 100 ms between looks at the lock
            try:
                _retry_while_busy(lambda: file.execute("BEGIN IMMEDIATE"))
            except sqlite3.OperationalError as error:
                raise exc.OperationalError("BEGIN IMMEDIATE", None, error) from None
            finally:
                file.execute(f"PRAGMA busy_timeout={_BUSY_SECONDS * 1000}")
        yield connection


def _note_place(name: str, context: ExceptionContext) -> None:
    if context.sqlalchemy_exception:
        context.sqlalchemy_exception.add_note(name)


def _prepare_postgres(connection: Any, _: Any) -> None:
    connection.execute("SET idle_in_transaction_session_timeout = '15s'")  # or a frozen process keeps its locks
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = "IMMEDIATE"
    # Two processes that switch a new file at once fail without waiting for each other.
    _retry_while_busy(lambda: connection.execute("PRAGMA journal_mode=WAL"))
    # A power cut may undo the last commits, and their jobs run again. Only `urgent_write` needs more.
    for setting in ("synchronous=NORMAL", "foreign_keys=ON", "cache_size=-256"):
        connection.execute(f"PRAGMA {setting}")


def _retry_while_busy(attempt: Callable[[], object]) -> None:
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            attempt()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.0005)
        else:
            return


def _is_current(engine: Engine) -> bool:
    """Spares most processes Alembic's memory, and the lock."""
    newest = max(path.name.partition("_")[0] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
    with engine.connect() as connection:
        if not engine.dialect.has_table(connection, "dejacrash_version"):
            return False
        return bool(connection.scalar(text("SELECT version_num FROM dejacrash_version")) == newest)


def _migrate(engine: Engine) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    with engine.begin() as connection:
        is_sqlite = connection.dialect.name == "sqlite"
        connection.execute(text("BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise ExplainedError(f"the database was written by a newer dejacrash; upgrade ({error})") from None
