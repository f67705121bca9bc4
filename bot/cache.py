"""Keeps what is slow to build at start-up in the user's cache folder. Without that folder, it only takes longer."""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def cached(name: str, inputs: Iterable[bytes], build: Callable[[], T]) -> T:
    """`inputs` is all that the result depends on. A file holds one result, after a hash of its inputs and itself."""
    key = hashlib.sha256(sys.version.encode())
    for each in inputs:
        key.update(b"%d:%b" % (len(each), each))
    path = _folder() / f"{name}.pickle"
    with suppress(OSError), path.open("rb") as file:
        # A pickle can run code, so nobody else may have written it.
        if os.name != "posix" or os.fstat(file.fileno()).st_uid == os.geteuid():
            seal, content = file.read(key.digest_size), file.read()
            if seal == _seal(key.digest(), content):
                result: T = pickle.loads(content)
                return result
    result = build()
    with suppress(OSError):
        _write(path, _seal(key.digest(), content := pickle.dumps(result)) + content)
    return result


def _folder() -> Path:
    """One for each installation, so that two versions do not take turns."""
    root = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (Path raises without a home)
    return Path(root, "dejacrash", hashlib.sha256(os.fsencode(__file__)).hexdigest()[:12])


def _seal(key: bytes, content: bytes) -> bytes:
    return hashlib.sha256(key + content).digest()


def _write(path: Path, content: bytes) -> None:
    """A reader that meets half a file finds its seal broken, and builds its own."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_bytes(content)
