"""Says in one line what is wrong with a database or a disk."""

import errno
import sqlite3

from sqlalchemy import exc

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder is missing or read-only",
    sqlite3.SQLITE_BUSY: "another process keeps it locked",
    sqlite3.SQLITE_CORRUPT: "it is damaged; restore a backup, or delete it and the index is rebuilt",
    sqlite3.SQLITE_NOTADB: "it is damaged, or no database",
}
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)
_OUR_OWN_MISTAKES = (exc.IntegrityError, exc.DataError, exc.ProgrammingError)
_NO_PRIVILEGE_OR_TABLE = ("42501", "42P01")  # PostgreSQL counts them among a program's mistakes


def reason(error: Exception) -> str:
    original = getattr(error, "orig", error)
    said = str(original).strip().partition("\n")[0]
    cause = _CAUSES.get(getattr(original, "sqlite_errorcode", 0) & 0xFF)
    return f"{cause} ({said})" if cause else said


def storage_fault(error: Exception) -> str | None:
    """None for any other error. `database.connect` notes on each which database it came from."""
    if isinstance(error, OSError):
        return f"cannot write {error.filename or 'a file'}: {error.strerror}" if error.errno in _NO_ROOM else None
    if isinstance(error, _OUR_OWN_MISTAKES) and getattr(error.orig, "sqlstate", None) not in _NO_PRIVILEGE_OR_TABLE:
        return None
    if isinstance(error, exc.DBAPIError | exc.TimeoutError | sqlite3.DatabaseError):
        return f"cannot use {getattr(error, '__notes__', ['the database (DATABASE_URL)'])[0]}: {reason(error)}"
    return None
