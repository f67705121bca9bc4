"""The installed versions that an issue's text names.

A single version lets the bot declare a regression in public, so prose is not searched for numbers: only
what states a version is read, and the banners and hints of runtimes.yml.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import Any

import re2

from bot.report.runtimes import byte_options, catalogue, is_operating_system, pattern_set, runtime_id, searchable
from bot.report.versions.numbers import BUILD, SYSTEM, VERSION, abbreviates, normalised
from bot.report.versions.statements import DOUBT, Mention, Statements

MAX_MATCHES = 50  # of one pattern: a log repeats its paths and banners many times
MAX_STATEMENTS = 1000
MAX_VERSIONS = 20  # of one runtime
_NUMBERS = {"{version}": f"v?({VERSION})", "{build}": rf"({BUILD})\b", "{system}": rf"({SYSTEM})(?:$|[^\w.+]|\.\s|\.$)"}
_PLACEHOLDER = re.compile("|".join(map(re.escape, _NUMBERS)))
_NEARBY = 80  # bytes on each side of a match in which a word can cast doubt on it


def find_versions(text: str, subject: str | None = None, packages: Iterable[str] = ()) -> dict[str, tuple[str, ...]]:
    """Runtime id -> its distinct installed versions, the most trustworthy first.

    A bare version under a "Version" heading is `subject`'s. `packages` are read besides the known ones.
    """
    subject = subject and runtime_id(subject)
    data = searchable(text)
    printed, hinted = _banners_and_hints(data)
    statements = Statements(data.decode(), subject, tuple(packages))
    stated = islice(statements, MAX_STATEMENTS)
    original = catalogue()[subject].fork_of if subject in catalogue() else None
    found: dict[str, list[str]] = {}
    for runtime, number in dict.fromkeys((*printed, *stated, *statements.said(), *hinted)):
        if version := normalised(runtime, number):
            _add(found.setdefault(subject if subject and runtime == original else runtime, []), version)
    return {runtime: tuple(found[runtime]) for runtime in sorted(found, key=is_operating_system)}


def _add(versions: list[str], version: str) -> None:
    """Of two names for one installation, the fuller stays."""
    for index, known in enumerate(versions):
        if abbreviates(version, known):
            return
        if abbreviates(known, version):
            versions[index] = version
            return
    if len(versions) < MAX_VERSIONS:
        versions.append(version)


def _banners_and_hints(data: bytes) -> tuple[list[Mention], list[Mention]]:
    sources, patterns = _patterns()
    printed: list[Mention] = []
    hinted: list[Mention] = []
    for index in sorted(patterns.Match(data) or ()):
        runtime, template, is_banner = sources[index]
        for match in islice(_compiled(template).finditer(data), MAX_MATCHES):
            if not DOUBT.search(_words_around(data, *match.span())):
                number = next(filter(None, match.groups())).decode()
                (printed if is_banner else hinted).append(Mention(runtime, number))
    return printed, hinted


def _words_around(data: bytes, start: int, end: int) -> str:
    before = data[max(0, start - _NEARBY) : start].rpartition(b"\n")[2]
    after = data[end : end + _NEARBY].partition(b"\n")[0]
    return (before + b" " + after).decode(errors="replace")


@cache
def _patterns() -> tuple[list[tuple[str, str, bool]], Any]:
    sources = [
        (runtime, template, template in entry.banners)
        for runtime, entry in catalogue().items()
        for template in (*entry.banners, *entry.hints)
    ]
    # The set only has to say which patterns are worth compiling, so a loose number will do.
    return sources, pattern_set(_PLACEHOLDER.sub(r"v?\\d[\\w.+-]*", template) for _, template, _ in sources)


@cache
def _compiled(template: str) -> Any:
    pattern = _PLACEHOLDER.sub(lambda placeholder: _NUMBERS[placeholder[0]], template)
    return re2.compile(pattern.encode(), byte_options())
