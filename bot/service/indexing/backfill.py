"""Keeps the index up with past and changed issues. It never comments or labels."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.github.errors import GoneError
from bot.github.paging import Cursor, changed_issues_page, github_time
from bot.github.payloads import parse_time
from bot.github.standings import STANDINGS_PER_QUERY
from bot.report.thread import Issue
from bot.service.indexing.history_pages import reports_among
from bot.service.indexing.newest_first import BackfillStuckError, backfill
from bot.service.indexing.progress import QuotaReservedError, respect_quota
from bot.service.indexing.recording import index_thread, learn_closers
from bot.service.workspace import Workspace

__all__ = [
    "BackfillStuckError",
    "QuotaReservedError",
    "backfill",
    "catch_up",
    "changed_issues",
    "refresh",
    "respect_quota",
]


def changed_issues(space: Workspace, since: float) -> Iterator[Issue]:
    """Without their comments, least recently updated first."""
    return (issue for page in _changed_pages(space, since) for issue in page.issues)


def catch_up(space: Workspace) -> None:
    """Brings the index up to date where no webhooks do."""
    for _ in () if space.state.index_is_complete else backfill(space):
        pass
    for page in _changed_pages(space, space.state.swept_until or 0):
        for issue in space.index.outdated(page.issues):
            respect_quota(space)
            _index_again(space, issue, page.read_at)
        if page.newest and space.state.installation_id is None:  # the App's sweep keeps its own place
            space.note(swept_until=page.newest)
    while learn_closers(space, space.index.awaiting_closer(STANDINGS_PER_QUERY)):
        pass


def refresh(space: Workspace, since: float, *, only_new: bool = False) -> None:
    """Makes the index right about what has changed `since`, or with `only_new` about what was opened since.

    Listing costs a request per hundred issues. Only those that the index is behind on are read.
    """
    start = datetime.fromtimestamp(since, UTC)
    unlisted = {record.number for record in space.index.records(since=start)}
    for page in _changed_pages(space, since):
        unlisted -= {issue.number for issue in page.issues}
        for issue in space.index.outdated(page.issues):
            if not only_new or (issue.created_at or start) >= start:
                _index_again(space, issue, page.read_at)
    for number in unlisted:  # no list names a deleted or transferred issue
        try:
            space.repo.issue(number)
        except GoneError:
            space.index.forget(number)
    learn_closers(space, space.index.awaiting_closer(STANDINGS_PER_QUERY))


@dataclass(frozen=True, slots=True)
class _Page:
    issues: list[Issue]
    read_at: float
    newest: float | None  # the latest change on it, be it a pull request's


def _changed_pages(space: Workspace, since: float) -> Iterator[_Page]:
    cursor: Cursor | None = Cursor(github_time(datetime.fromtimestamp(since, UTC)))
    while cursor:
        read_at = time.time()
        items, cursor = changed_issues_page(space.repo, cursor)
        newest = parse_time(items[-1], "updated_at") if items else None
        yield _Page(list(reports_among(space.repo, items)), read_at, newest.timestamp() if newest else None)


def _index_again(space: Workspace, issue: Issue, read_at: float) -> None:
    try:
        issue = space.repo.with_comments(issue)
    except GoneError:
        space.index.forget(issue.number or 0)
    else:
        index_thread(space, issue, read_at)
