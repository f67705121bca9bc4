"""Walks a repository's issues from the newest to the oldest, so that an unfinished index is already of use.

GitHub lists comments only from a given time onwards. So before a page of issues is indexed, the comments since its
oldest issue are staged, in spans of time that double: few requests are then spent on where two spans meet.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from bot.extract import EXTRACTOR_VERSION
from bot.github.errors import UnavailableError
from bot.github.paging import Cursor, github_time, issues_page
from bot.github.standings import STANDINGS_PER_QUERY
from bot.report.thread import Issue
from bot.service.indexing.history_pages import (
    completed,
    lacks_comments,
    reports_among,
    stage_comments,
    with_staged_comments,
)
from bot.service.indexing.progress import Progress, respect_quota, saved_progress
from bot.service.indexing.recording import learn_closers, sighting_of
from bot.service.workspace import Workspace
from bot.store.index.staging import StagedComments

_CLOCK_MARGIN_SECONDS = 300
_SINGLE_READS_PER_STEP = 10


class BackfillStuckError(UnavailableError):
    """Neither smaller pages nor single issues could be read. The next run tries the same place."""


def backfill(space: Workspace) -> Iterator[Progress]:
    """Goes on from where the last run stopped, and yields after every step: stopping there loses nothing.

    A step is usually one request, and reads at most ten issues one by one. Raises QuotaReservedError when only the
    reserved part of the quota is left, and BackfillStuckError.
    """
    walk = _Walk(space, StagedComments(space.engine, space.repo.id))
    if (progress := saved_progress(space)) is None:
        walk.staged.clear()
        space.index.read_again()
        progress = Progress(time.time())
    while progress.phase != "done":
        respect_quota(space)
        try:
            progress = walk.step(progress)
        except UnavailableError as error:
            message = f"the backfill cannot get past the newest {progress.issues:,} issues: {error}"
            raise BackfillStuckError(message, error.status) from error
        if progress.phase == "done":
            walk.staged.clear()
            # What changed while this ran is the next catch-up's to read.
            cursor = space.state.swept_until or progress.started_at - _CLOCK_MARGIN_SECONDS
            space.note(backfill=None, indexed_by=EXTRACTOR_VERSION, swept_until=cursor)
        else:
            space.note(backfill=progress.dumped())
        yield progress


@dataclass
class _Walk:
    space: Workspace
    staged: StagedComments
    listed: tuple[list[Issue], str | None] | None = None  # the current page, while it waits for its comments

    def step(self, progress: Progress) -> Progress:
        if progress.phase == "comments":
            return self._stage(progress)
        if progress.phase == "closers":
            return self._ask_closers(progress, at_least=1) or replace(progress, phase="done")
        return self._ask_closers(progress, at_least=STANDINGS_PER_QUERY) or self._index(progress)

    def _ask_closers(self, progress: Progress, at_least: int) -> Progress | None:
        numbers = self.space.index.awaiting_closer(STANDINGS_PER_QUERY) if progress.has_closers else []
        return replace(progress, has_closers=learn_closers(self.space, numbers)) if len(numbers) >= at_least else None

    def _stage(self, progress: Progress) -> Progress:
        page = stage_comments(self.space.repo, self.staged, progress.cursor)
        if page is None:  # this page's issues are read one by one, and the list is tried again for the next
            return self._index(replace(progress, phase="issues"), one_by_one=True)
        times, cursor = page
        progress = replace(progress, comments=progress.comments + len(times))
        if cursor and not (times and progress.staged_since and times[-1] >= progress.staged_since):
            return replace(progress, cursor=cursor)
        return replace(progress, phase="issues", staged_since=progress.staging_since)

    def _index(self, progress: Progress, *, one_by_one: bool = False) -> Progress:
        repo = self.space.repo
        if self.listed is None:
            items, next_url = issues_page(repo, progress.page)
            self.listed = list(reports_among(repo, items)), next_url
        listed, next_url = self.listed
        issues = with_staged_comments(self.staged, [each for each in listed if each.number not in progress.finished])
        lacking = [issue for issue in issues if lacks_comments(issue)]
        if not (one_by_one or progress.finished) and (since := _next_span(progress, lacking)):
            return replace(progress, phase="comments", staging_since=since, cursor=Cursor(since))
        postponed = {issue.number for issue in lacking[_SINGLE_READS_PER_STEP:]}
        taken = [issue for issue in issues if issue.number not in postponed]
        threads = filter(None, (completed(repo, issue) for issue in taken))
        # The comments may be as old as the backfill, so any read that began later wins.
        self.space.index.save(
            [seen for each in threads if (seen := sighting_of(self.space, each, progress.started_at))]
        )
        numbers = tuple(issue.number or 0 for issue in taken)
        self.staged.clear(numbers)
        progress = replace(progress, issues=progress.issues + len(taken))
        if postponed:
            return replace(progress, finished=progress.finished + numbers)
        self.listed = None
        if next_url:
            return replace(progress, page=next_url, finished=())
        return replace(
            progress, phase="closers" if progress.has_closers and self.space.index.awaiting_closer(1) else "done"
        )


def _next_span(progress: Progress, lacking: list[Issue]) -> str | None:
    """From when on comments must be staged for these issues; None if they are."""
    oldest = min((issue.created_at for issue in lacking if issue.created_at), default=None)
    if oldest is None or progress.staged_since is None:
        return github_time(oldest) if oldest else None
    staged_since = datetime.fromisoformat(progress.staged_since)
    doubled = staged_since - (datetime.fromtimestamp(progress.started_at, UTC) - staged_since)
    return github_time(min(oldest, doubled)) if oldest < staged_since else None
