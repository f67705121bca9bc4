"""Reads a repository's issues with their comments at one request per hundred of either.

Comments are listed for the whole repository and staged, then issues are listed and joined with them.
"""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.github.errors import GoneError, UnavailableError
from bot.github.paging import Cursor, all_issues, changed_comments_page, github_time
from bot.github.payloads import comments_by_issue, parse_issue
from bot.github.repository import Repository
from bot.github.transport import PAGE_SIZE
from bot.report.markers import is_digest
from bot.report.thread import Issue
from bot.store.database import open_database
from bot.store.index.staging import StagedComments
from bot.store.repositories import register_repository

log = logging.getLogger(__name__)


def reports_among(repo: Repository, items: Iterable[dict[str, Any]]) -> Iterator[Issue]:
    issues = (replace(parse_issue({"body": None, **item}), repo=repo.name) for item in items)
    return (issue for issue in issues if not issue.is_pull_request and not is_digest(issue))


def stage_comments(repo: Repository, staged: StagedComments, cursor: Cursor) -> tuple[list[str], Cursor | None] | None:
    """One page: when its comments were updated, and where the next starts. None if GitHub does not give the list."""
    try:
        items, following = changed_comments_page(repo, cursor)
    except (GoneError, UnavailableError) as error:
        log.warning("comments are read issue by issue, as their list failed: %s", error)
        return None
    staged.add(comments_by_issue(items))
    return [item["updated_at"] for item in items], following


def with_staged_comments(staged: StagedComments, issues: Sequence[Issue]) -> list[Issue]:
    comments = staged.of([issue.number or 0 for issue in issues])
    return [replace(issue, comments=tuple(comments.get(issue.number or 0, ()))) for issue in issues]


def lacks_comments(issue: Issue) -> bool:
    return len(issue.comments) != issue.comment_count


def completed(repo: Repository, issue: Issue) -> Issue | None:
    """None if it was deleted since it was listed."""
    try:
        return repo.with_comments(replace(issue, comments=())) if lacks_comments(issue) else issue
    except GoneError:
        return None


def whole_history(
    repo: Repository, limit: int | None = None, on_comments: Callable[[int], None] = lambda count: None
) -> Iterator[Issue]:
    """Oldest first, and with `limit` only the newest so many. Comments wait in a temporary file."""
    issues = reports_among(repo, all_issues(repo, newest_first=bool(limit)))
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
            while cursor and (page := stage_comments(repo, staged, cursor)):
                times, cursor = page
                on_comments(total := total + len(times))
            while batch := list(islice(issues, PAGE_SIZE)):
                yield from filter(None, (completed(repo, issue) for issue in with_staged_comments(staged, batch)))
        finally:
            engine.dispose()
