"""Pages through all of a repository's issues or comments, in a way that can be stopped and resumed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import parse_qsl

from bot.github.errors import UnavailableError
from bot.github.repository import Repository
from bot.github.transport import PAGE_SIZE, Response

Items = list[dict[str, Any]]

_FEW_TIES = 10
_SMALLER_SIZES = (25, 5)  # each divides the one before, so a page number can be carried over


@dataclass(frozen=True, slots=True)
class Cursor:
    since: str = ""  # a time as GitHub spells it
    next_url: str | None = None  # only while paging through many items with one timestamp


def github_time(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def changed_issues_page(repo: Repository, cursor: Cursor) -> tuple[Items, Cursor | None]:
    """Pull requests too, least recently updated first, and where the next page starts."""
    return _changed(repo, f"{repo.path}/issues", cursor, {"state": "all"})


def changed_comments_page(repo: Repository, cursor: Cursor) -> tuple[Items, Cursor | None]:
    """Of all issues and pull requests, likewise."""
    return _changed(repo, f"{repo.path}/issues/comments", cursor, {})


def issues_page(repo: Repository, next_url: str | None, *, newest_first: bool = True) -> tuple[Items, str | None]:
    """Pull requests too, by when they were opened, and the address of the next page."""
    query = {"state": "all", "sort": "created", "direction": "desc" if newest_first else "asc"}
    page = _fetch(repo, f"{repo.path}/issues", query, next_url)
    return page.data, page.next_url if page.data else None


def all_issues(repo: Repository, *, newest_first: bool) -> Iterator[dict[str, Any]]:
    items, next_url = issues_page(repo, None, newest_first=newest_first)
    yield from items
    while next_url:
        items, next_url = issues_page(repo, next_url, newest_first=newest_first)
        yield from items


def _changed(repo: Repository, path: str, cursor: Cursor, query: Mapping[str, str]) -> tuple[Items, Cursor | None]:
    """Page numbers would skip an item whenever an earlier one is updated, and GitHub refuses high ones.

    So each page starts at the last one's newest timestamp, which repeats an item or two.
    """
    query = {**query, "sort": "updated", "direction": "asc"}
    if cursor.since:  # GitHub may leave out the very second that is named
        query["since"] = github_time(datetime.fromisoformat(cursor.since) - timedelta(seconds=1))
    page = _fetch(repo, path, query, cursor.next_url)
    items = [item for item in page.data if item["updated_at"] >= cursor.since]
    if not page.next_url or not page.data:
        return items, None
    times = [item["updated_at"] for item in page.data]
    again = github_time(datetime.fromisoformat(times[-1]) - timedelta(seconds=1))
    if times == sorted(times) and times[-1] > cursor.since and sum(each >= again for each in times) <= _FEW_TIES:
        return items, Cursor(times[-1])
    return items, Cursor(cursor.since, page.next_url)


def _fetch(repo: Repository, path: str, query: Mapping[str, str], next_url: str | None) -> Response:
    """GitHub gives up on a page that takes it too long, so one that fails is asked for in a smaller size."""
    if next_url:
        path, _, spelt = next_url.partition("?")
        query = dict(parse_qsl(spelt))
    skipped = (int(query.get("page", 1)) - 1) * int(query.get("per_page", PAGE_SIZE))

    def in_pages_of(size: int) -> Response:
        place = {"page": skipped // size + 1} if "page" in query else {}
        return repo.transport.request("GET", path, {**query, "per_page": size, **place})

    *larger, smallest = [size for size in (PAGE_SIZE, *_SMALLER_SIZES) if skipped % size == 0] or [1]
    for size in larger:
        with suppress(UnavailableError):
            return in_pages_of(size)
    return in_pages_of(smallest)
