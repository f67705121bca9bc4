"""Reads a repository's issues with their comments at one request per hundred of either.

Comments are listed for the whole repository and staged, then issues are listed and joined with them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.github.errors import GoneError
from bot.github.paging import Cursor, github_time, read_page
from bot.github.payloads import comments_by_issue, parse_issue
from bot.github.repository import Repository
from bot.github.transport import PAGE_SIZE
from bot.report.markers import is_digest
from bot.report.thread import Issue
from bot.store.database import open_database
from bot.store.index.staging import StagedComments
from bot.store.repositories import register_repository


def reports_among(repo: Repository, items: Iterable[dict[str, Any]]) -> Iterator[Issue]:
    issues = (replace(parse_issue({"body": None, **item}), repo=repo.name) for item in items)
    return (issue for issue in issues if not issue.is_pull_request and not is_digest(issue))


def stage_comments(repo: Repository, staged: StagedComments, cursor: Cursor) -> tuple[int, Cursor | None]:
    """One page. Returns its size, and where the next one starts."""
    try:
        items, following = read_page(repo, "issues/comments", cursor)
    except GoneError:
        return 0, None  # each issue's comments are then read with it
    staged.add(comments_by_issue(items))
    return len(items), following


def with_staged_comments(repo: Repository, staged: StagedComments, issues: Sequence[Issue]) -> Iterator[Issue]:
    comments = staged.of([issue.number or 0 for issue in issues])
    for issue in issues:
        known = tuple(comments.get(issue.number or 0, ()))
        with suppress(GoneError):  # deleted since it was listed
            yield replace(issue, comments=known) if len(known) == issue.comment_count else repo.with_comments(issue)


def whole_history(
    repo: Repository, limit: int | None = None, on_comments: Callable[[int], None] = lambda count: None
) -> Iterator[Issue]:
    """Oldest first, and with `limit` only the newest so many. Comments wait in a temporary file."""
    order = "desc" if limit else "asc"
    issues = reports_among(
        repo, repo.transport.items(f"{repo.path}/issues", state="all", sort="created", direction=order)
    )
    cursor: Cursor | None = Cursor()
    if limit:
        newest = list(islice(issues, limit))[::-1]
        issues = iter(newest)
        cursor = Cursor(github_time(newest[0].created_at)) if newest and newest[0].created_at else None
    with TemporaryDirectory(prefix="dejacrash-") as folder:
        engine = open_database(f"sqlite:///{Path(folder, 'comments.sqlite')}")
        try:
            register_repository(engine, repo.id, repo.name, None)
            staged, total = StagedComments(engine, repo.id), 0
            while cursor:
                count, cursor = stage_comments(repo, staged, cursor)
                on_comments(total := total + count)
            while batch := list(islice(issues, PAGE_SIZE)):
                yield from with_staged_comments(repo, staged, batch)
        finally:
            engine.dispose()
