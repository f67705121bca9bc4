"""The logs in a gzip, tar.gz or zip file. Nothing is written to disk, and archives in archives stay shut."""

import gzip
import io
import struct
import tarfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import IO

from bot.github.attachments.model import Limits, UnreadableError
from bot.github.attachments.text import HeadAndTail
from bot.text.pattern import Pattern

_CHUNK = 64 * 1024
_GZIP_MAGIC = b"\x1f\x8b"
_ZIP_MAGIC = b"PK\x03\x04"
_ZIP_ENTRY_MAGIC = b"PK\x01\x02"
_TAR_MAGIC, _TAR_MAGIC_OFFSET = b"ustar", 257
_STREAMED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without a bound
_LONG_NAME_BYTES = 8192
_TAR_EXTENSIONS = (tarfile.XHDTYPE, tarfile.XGLTYPE, tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK)
_PAX_PATH = Pattern(r"(?m)^\d+ path=(?P<path>.*)$")
_LOG_NAME = Pattern(r"^(?:tombstone|logcat|stderr|stdout)[^.]*$|\.(?:txt|log|ips|crash|out|err)(?:\.\d+)?$")
_NOT_LOGS = ("._", "cmakelists", "cmakecache", "requirements", "license", "readme", "vocab", "merges")
_DAMAGE = (
    *(OSError, EOFError, ValueError, OverflowError, RuntimeError),
    *(struct.error, zlib.error, zipfile.BadZipFile, tarfile.TarError),
)


def is_archive(start: bytes) -> bool:
    """Goes by the content, since names lie."""
    return start.startswith((_GZIP_MAGIC, _ZIP_MAGIC))


def unpack(data: bytes, limits: Limits, deadline: float) -> tuple[str, ...]:
    """`deadline` is on the monotonic clock. Raises UnreadableError."""
    source, budget = _ExpiringBytes(data, deadline), _Budget(limits.read_bytes)
    try:
        if data.startswith(_ZIP_MAGIC):
            _check_count(data.count(_ZIP_ENTRY_MAGIC), limits)  # before zipfile builds an object for each
            return _logs(_zip_members(source, budget), limits)
        with gzip.GzipFile(fileobj=source) as stream:
            start = stream.read(tarfile.BLOCKSIZE)
            stream.seek(0)
            if start.startswith(_TAR_MAGIC, _TAR_MAGIC_OFFSET):
                return _logs(_tar_members(stream.read, budget, limits), limits)
            return (_text(budget.chunks(stream.read), limits.text_bytes),)
    except TimeoutError:
        raise
    except _DAMAGE as error:
        raise UnreadableError("the archive is damaged or encrypted") from error


class _ExpiringBytes(io.BytesIO):
    """An archive can also waste time without yielding a byte, and a thread cannot be cancelled."""

    def __init__(self, data: bytes, deadline: float) -> None:
        super().__init__(data)
        self._deadline = deadline

    def read(self, size: int | None = -1, /) -> bytes:
        if time.monotonic() > self._deadline:
            raise TimeoutError
        return super().read(size)


class _Budget:
    """Counts the bytes that really come out: the sizes that an archive declares may be false."""

    def __init__(self, size: int) -> None:
        self.left = size

    def chunks(self, read: Callable[[int], bytes], size: int | None = None) -> Iterator[bytes]:
        wanted = self.left if size is None else min(size, self.left)
        while wanted > 0 and (chunk := read(min(wanted, _CHUNK))):
            wanted -= len(chunk)
            self.left -= len(chunk)
            yield chunk


def _check_count(members: int, limits: Limits) -> None:
    if members > limits.members:
        raise UnreadableError(f"the archive holds more than {limits.members:,} files")


def _is_log(path: str) -> bool:
    name = path.replace("\\", "/").rpartition("/")[2].lower()
    return bool(_LOG_NAME.search(name)) and not name.startswith(_NOT_LOGS)


def _zip_members(source: IO[bytes], budget: _Budget) -> Iterator[Iterator[bytes]]:
    with zipfile.ZipFile(source) as archive:
        for member in archive.infolist():
            if _is_log(member.filename) and member.compress_type in _STREAMED_METHODS:
                with archive.open(member) as stream:
                    yield budget.chunks(stream.read)


def _tar_members(read: Callable[[int], bytes], budget: _Budget, limits: Limits) -> Iterator[Iterator[bytes]]:
    """Not tarfile.open, which reads extended headers whole and, before Python 3.11.10, in quadratic time."""
    members, long_name = 0, ""
    while (header := b"".join(budget.chunks(read, tarfile.BLOCKSIZE))).strip(b"\0") and budget.left:
        member = tarfile.TarInfo.frombuf(header, "utf-8", "replace")
        content = budget.chunks(read, member.size)
        if member.type in _TAR_EXTENSIONS:  # it describes the next member, and is none itself
            long_name = _long_name(member, next(content, b"")) or long_name
        else:
            members += 1
            _check_count(members, limits)
            if member.isfile() and _is_log(long_name or member.name):
                yield content
            long_name = ""
        for _ in chain(content, budget.chunks(read, -member.size % tarfile.BLOCKSIZE)):
            pass  # up to the next header


def _long_name(extension: tarfile.TarInfo, content: bytes) -> str:
    text = content[:_LONG_NAME_BYTES].decode(errors="replace")
    if extension.type == tarfile.GNUTYPE_LONGNAME:
        return text.rstrip("\0")
    found = _PAX_PATH.search(text) if extension.type == tarfile.XHDTYPE else None
    return found["path"] if found else ""


def _logs(members: Iterable[Iterator[bytes]], limits: Limits) -> tuple[str, ...]:
    logs = []
    for chunks in members:
        with suppress(UnreadableError):  # binary, whatever its name says
            if log := _text(chunks, limits.text_bytes // limits.logs):
                logs.append(log)
        if len(logs) == limits.logs:
            break
    if not logs:
        raise UnreadableError("no log was found in the archive")
    return tuple(logs)


def _text(chunks: Iterator[bytes], size: int) -> str:
    kept = HeadAndTail(size)
    for chunk in chunks:
        kept.add(chunk)
    return kept.text()
