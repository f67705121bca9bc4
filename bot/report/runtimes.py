"""The runtimes of runtimes.yml, and which of them a reporter is using."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from bot.extract.data_files import read_data_file
from bot.extract.model import Crash
from bot.text.pattern import PatternSet

LAYERS = ("application", "library", "framework", "backend", "platform", "os")
_SEPARATORS = re.compile(r"[-_.\s]+")


@dataclass(frozen=True)
class Runtime:
    """One entry of the data file, which explains the fields."""

    name: str
    names: Sequence[str] = ()
    repos: Sequence[str] = ()
    layer: str = "platform"
    wraps: Sequence[str] = ()
    fork_of: str | None = None
    imports: Sequence[str] = ()
    signs: Sequence[str] = ()
    banners: Sequence[str] = ()
    hints: Sequence[str] = ()
    releases: str | None = None
    builds: str | None = None


@cache
def catalogue() -> dict[str, Runtime]:
    entries = read_data_file(Path(__file__).with_name("runtimes.yml"))
    return {runtime: Runtime(**fields) for runtime, fields in entries.items()}


def known_runtimes() -> frozenset[str]:
    return frozenset(catalogue())


def is_operating_system(runtime: str) -> bool:
    return runtime in catalogue() and catalogue()[runtime].layer == "os"


def display_name(runtime: str) -> str:
    entry = catalogue().get(runtime)
    return entry.name if entry else runtime


def runtime_id(name: str) -> str:
    """The id for a package's name, however it is spelt. An unknown name comes back as it is."""
    return ids_by_name().get(canonical_name(name), name)


def canonical_name(name: str) -> str:
    return _SEPARATORS.sub("-", name.lower()).strip("-")


@cache
def ids_by_name() -> dict[str, str]:
    return {
        canonical_name(name): runtime
        for runtime, entry in catalogue().items()
        for name in (runtime, entry.name, *entry.names)
    }


def runtimes_in_use(crash: Crash | None, text: str = "", repo: str = "") -> tuple[str, ...]:
    """An application before what it is built on; within a layer, the best evidence first."""
    found = [*(_signs_in(_everything_about(crash)) if crash else ()), *_tracked_by(repo)]
    # The text may hold a comparison with a rival or a script for another tool. It can only add
    # what runs on top of the runtimes that the crash and the tracker name.
    outermost = min(map(_depth, found), default=len(LAYERS))
    if text and outermost:
        found += [runtime for runtime in _signs_in(text) if _depth(runtime) < outermost]
    wrapped = {inner for runtime in found for inner in catalogue()[runtime].wraps}
    return tuple(sorted(dict.fromkeys(found), key=lambda runtime: (_depth(runtime), runtime in wrapped)))


def searchable(text: str) -> bytes:
    """The text as the data file's patterns expect it."""
    return text.encode(errors="replace").lower().replace(b"\\", b"/")


def _depth(runtime: str) -> int:
    return LAYERS.index(catalogue()[runtime].layer)


def _everything_about(crash: Crash) -> str:
    frames = (f"{frame.function or ''} {frame.module or ''} {frame.file or ''}" for frame in crash.frames)
    return "\n".join((crash.headline, *frames, crash.context))


@lru_cache(maxsize=256)
def _tracked_by(repo: str) -> tuple[str, ...]:
    names = {repo.lower(), repo.lower().rpartition("/")[2]}
    return tuple(runtime for runtime, entry in catalogue().items() if not names.isdisjoint(entry.repos))


def _signs_in(text: str) -> list[str]:
    owners, patterns = _signs()
    return [owners[index] for index in patterns.matching(searchable(text))]


@cache
def _signs() -> tuple[list[str], PatternSet]:
    signs = [
        (runtime, sign)
        for runtime, entry in catalogue().items()
        for sign in (*entry.signs, *map(_python_sign, entry.imports))
    ]
    return [runtime for runtime, _ in signs], PatternSet(sign for _, sign in signs)


def _python_sign(module: str) -> str:
    """A frame in the installed module, an import of it, or `python -m` on it."""
    return rf"-packages/{module}/\S*\.py|(?m:^)[ >]*(import {module}\b|from {module}(\.\S+)? import )| -m {module}\."
