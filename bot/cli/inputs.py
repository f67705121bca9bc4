"""Reads the files that people hand to the command line."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from bot.errors import InputError
from bot.github.payloads import PayloadError, parse_issue, parse_issue_json
from bot.report.thread import Issue
from bot.service.scan.analyst import Entry, RawIssue, Unreadable

MAX_ISSUE_CHARACTERS = 32_000_000
MAX_ARRAY_CHARACTERS = 200_000_000
_HEAD = 4096
_MAX_UNPRINTABLE = 0.05  # logs have a few stray control characters, and a core dump has many
_ISSUE_AS_JSON = re.compile(r'\s*\{\s*"')
_WHOLE_DOCUMENT = re.compile(r"\s*(?:\[\s*(?:[{\[\]]|$)|\{\s*$)")
_BETWEEN_ISSUES = re.compile(r"[\s,\[\]]*")
_REPOSITORY = re.compile(r"[A-Za-z0-9][\w-]*/[\w.-]+")
_FILE_SUFFIXES = (".json", ".jsonl", ".ndjson", ".gz", ".txt", ".log")


def names_repository(source: str) -> bool:
    """Whether `source` is OWNER/REPO rather than a file, even a missing one."""
    return bool(_REPOSITORY.fullmatch(source)) and not Path(source).exists() and not source.endswith(_FILE_SUFFIXES)


def read_one_issue(source: str) -> Issue:
    """An issue's text, a raw log, or an issue as JSON."""
    with _open_text(source) as (stream, _):
        text = stream.read(MAX_ISSUE_CHARACTERS + 1)
    if len(text) > MAX_ISSUE_CHARACTERS:
        raise InputError(f"{source} is over {MAX_ISSUE_CHARACTERS // 1_000_000} MB; give only the end of the log")
    head = "".join(text[:_HEAD].split()).replace("\x1b", "").replace("\b", "")
    if sum(not each.isprintable() for each in head) > _MAX_UNPRINTABLE * len(head) + 2:
        raise InputError(f"cannot read {source}: it holds binary data, not text")
    if not _ISSUE_AS_JSON.match(text):
        return Issue(text)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    # Logs can be JSON too, such as Apple's .ips files.
    is_issue = isinstance(data, dict) and "body" in data
    try:
        if is_issue:
            return parse_issue(data)
        return parse_issue_json(text) if source.endswith(".json") and '"body"' in text else Issue(text)
    except PayloadError as error:
        raise InputError(f"{source}: {error}") from None


def read_issues(source: str, on_progress: Callable[[float], None] = lambda share: None) -> Iterator[Entry]:
    """JSON Lines, or the array that `gh issue list --json` writes. Either may be gzipped."""
    with _open_text(source) as (stream, share_read):
        number, started = 0, False
        while line := stream.readline(MAX_ISSUE_CHARACTERS):
            number += 1
            if not line.strip():
                continue
            if not started and _WHOLE_DOCUMENT.match(line):
                yield from _array_entries(source, line + stream.read(MAX_ARRAY_CHARACTERS), number, on_progress)
                return
            started = True
            if len(line) == MAX_ISSUE_CHARACTERS and not line.endswith("\n"):
                while (rest := stream.readline(MAX_ISSUE_CHARACTERS)) and not rest.endswith("\n"):
                    pass
                yield Unreadable(f"line {number}", f"longer than {MAX_ISSUE_CHARACTERS // 1_000_000} MB")
            else:
                yield RawIssue(f"line {number}", line.lstrip("\ufeff"))  # joined files keep their marks
            on_progress(share_read())


def parsed(entry: Entry) -> Issue | Unreadable:
    try:
        return parse_issue_json(entry.json) if isinstance(entry, RawIssue) else entry
    except PayloadError as error:
        return Unreadable(getattr(entry, "place", ""), str(error))


def _array_entries(source: str, text: str, first_line: int, on_progress: Callable[[float], None]) -> Iterator[Entry]:
    """Also reads several arrays in a row, as `gh api --paginate` writes them."""
    if len(text) > MAX_ARRAY_CHARACTERS:
        raise InputError(f"{source} is an array over {MAX_ARRAY_CHARACTERS // 1_000_000} MB; use JSON Lines")
    decoder, end, item = json.JSONDecoder(), 0, 0
    while (gap := _BETWEEN_ISSUES.match(text, end)) and (start := gap.end()) < len(text):
        item += 1
        try:
            _, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError):
            line = first_line + text.count("\n", 0, start)
            yield Unreadable(f"line {line}", f"item {item} is not valid JSON, so the rest cannot be read")
            return
        yield RawIssue(f"item {item}", text[start:end])
        on_progress(end / len(text))


@contextmanager
def _open_text(source: str) -> Iterator[tuple[IO[str], Callable[[], float]]]:
    """The decoded text, and a function that says what share of the file has been read."""
    try:
        with open(sys.stdin.fileno() if source == "-" else source, "rb", closefd=source != "-") as file:
            size = Path(source).stat().st_size if source != "-" and file.seekable() else 0
            data = io.BufferedReader(gzip.GzipFile(fileobj=file)) if file.peek(2)[:2] == b"\x1f\x8b" else file
            stream = io.TextIOWrapper(data, json.detect_encoding(data.peek(4)), errors="replace")
            yield stream, lambda: file.tell() / size if size else 0.0
    except BrokenPipeError:
        raise
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"cannot read {source}: {getattr(error, 'strerror', None) or error}") from None
