"""Fills the index with past issues. It never comments or labels."""

import logging
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Literal

from pydantic import TypeAdapter

from bot.extract import EXTRACTOR_VERSION
from bot.github.errors import GoneError, RateLimitedError
from bot.github.paging import Cursor, github_time, read_page
from bot.github.payloads import parse_time
from bot.history.records import make_record
from bot.logs import describe_bug
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.service.indexing.history_pages import reports_among, stage_comments, with_staged_comments
from bot.service.issue.attachments import has_attachments
from bot.service.issue.orders import decisions_of, read_orders
from bot.service.workspace import Workspace
from bot.store.index.crashes import Sighting
from bot.store.index.staging import StagedComments

RESERVED_QUOTA = 0.2  # left for answering new issues
_CLOCK_MARGIN_SECONDS = 300

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Progress:
    """Saved after every page."""

    started_at: float
    extractor: int = EXTRACTOR_VERSION
    phase: Literal["comments", "issues", "done"] = "comments"
    cursor: Cursor = field(default_factory=Cursor)
    comments: int = 0  # roughly, for showing progress: pages overlap a little
    issues: int = 0


_PROGRESS = TypeAdapter(Progress)


def backfill(space: Workspace) -> Iterator[Progress]:
    """Goes on from where the last run stopped, and yields after every page: stopping there loses nothing.

    Raises RateLimitedError when only the reserved part of the quota is left.
    """
    staged = StagedComments(space.engine, space.repo.id)
    progress = _PROGRESS.validate_json(space.state.backfill) if space.state.backfill else None
    if progress is None or progress.extractor != EXTRACTOR_VERSION:
        staged.clear()
        progress = Progress(time.time())
    while progress.phase != "done":
        respect_quota(space)
        progress = (_stage_comments if progress.phase == "comments" else _index_issues)(space, staged, progress)
        if progress.phase == "done":
            staged.clear()
            # What changed while this ran is the next catch-up's to read.
            cursor = space.state.swept_until or progress.started_at - _CLOCK_MARGIN_SECONDS
            space.note(backfill=None, indexed_by=EXTRACTOR_VERSION, swept_until=cursor)
        else:
            space.note(backfill=_PROGRESS.dump_json(progress).decode())
        yield progress


def changed_issues(space: Workspace, since: float) -> Iterator[Issue]:
    """Without their comments, least recently updated first."""
    return (issue for page in _changed_pages(space, since) for issue in page.issues)


def catch_up(space: Workspace, max_requests: int | None = None) -> bool:
    """Brings the index up to date where no webhooks do. False if it ran out of requests."""
    transport = space.repo.transport
    stop_at = float("inf") if max_requests is None else transport.requests + max_requests
    if not space.state.index_is_complete:
        for _ in backfill(space):
            if transport.requests >= stop_at:
                return False
    for page in _changed_pages(space, space.state.swept_until or 0):
        for issue in space.index.outdated(page.issues):
            if transport.requests >= stop_at:
                return False
            respect_quota(space)
            _index_again(space, issue, page.read_at)
        if page.newest and space.state.installation_id is None:  # the App's sweep keeps its own place
            space.note(swept_until=page.newest)
        if not page.is_last and transport.requests >= stop_at:
            return False
    return True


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


def respect_quota(space: Workspace) -> None:
    quota = space.repo.transport.quota
    if quota and quota.remaining <= quota.limit * RESERVED_QUOTA and (wait := quota.resets_at - time.time()) > 0:
        raise QuotaReservedError("only the reserved fifth of the API quota is left", 0, wait + 1)


class QuotaReservedError(RateLimitedError):
    """Our own limit: it stops the backfill, and nothing else."""


@dataclass(frozen=True, slots=True)
class _Page:
    issues: list[Issue]
    read_at: float
    newest: float | None  # the latest change on it, be it a pull request's
    is_last: bool


def _changed_pages(space: Workspace, since: float) -> Iterator[_Page]:
    cursor: Cursor | None = Cursor(github_time(datetime.fromtimestamp(since, UTC)))
    while cursor:
        read_at = time.time()
        items, cursor = read_page(space.repo, "issues", cursor)
        newest = parse_time(items[-1], "updated_at") if items else None
        yield _Page(list(reports_among(space.repo, items)), read_at, newest.timestamp() if newest else None, not cursor)


def _stage_comments(space: Workspace, staged: StagedComments, progress: Progress) -> Progress:
    count, cursor = stage_comments(space.repo, staged, progress.cursor)
    progress = replace(progress, comments=progress.comments + count)
    return replace(progress, cursor=cursor) if cursor else replace(progress, phase="issues", cursor=Cursor())


def _index_issues(space: Workspace, staged: StagedComments, progress: Progress) -> Progress:
    items, cursor = read_page(space.repo, "issues", progress.cursor)
    issues = list(reports_among(space.repo, items))
    threads = with_staged_comments(space.repo, staged, issues)
    # The comments may be as old as the backfill, so any read that began later wins.
    space.index.save([seen for issue in threads if (seen := _sighting(space, issue, progress.started_at))])
    progress = replace(progress, issues=progress.issues + len(issues))
    return replace(progress, cursor=cursor) if cursor else replace(progress, phase="done")


def _index_again(space: Workspace, issue: Issue, read_at: float) -> None:
    try:
        issue = space.repo.with_comments(issue)
    except GoneError:
        space.index.forget(issue.number or 0)
    else:
        space.index.save(filter(None, [_sighting(space, issue, read_at)]))


def _sighting(space: Workspace, issue: Issue, read_at: float) -> Sighting | None:
    decisions = decisions_of(space, issue, list(read_orders(space, issue, now=None)))
    try:
        report = read_thread(issue)
    except Exception as error:  # one failing issue must not hold up every later one
        log.warning("issue %s was not indexed: %s", issue.number, describe_bug(error))
        return None
    partial = has_attachments(issue, space.settings.server_url)
    return Sighting(make_record(issue, report, decisions), issue.updated_at, read_at, partial)
