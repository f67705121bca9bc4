"""Puts an issue into the index, and asks what closed it."""

import logging
from collections.abc import Sequence

from bot.github.errors import GitHubError
from bot.github.standings import read_standings
from bot.history.records import Record, make_record
from bot.logs import describe_bug
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.service.issue.attachments import has_attachments
from bot.service.issue.orders import decisions_of, read_orders
from bot.service.workspace import Workspace
from bot.store.index.crashes import Sighting

log = logging.getLogger(__name__)


def record_issue(space: Workspace, record: Record, read_at: float, *, partial: bool = False) -> None:
    """`partial`: an attached log was not read. It costs one request for each closing of a crash report."""
    space.index.save([Sighting(record, record.thread.updated_at if record.thread else None, read_at, partial)])
    if record.state == "closed":
        learn_closers(space, space.index.awaiting_closer(1, [record.number]))


def sighting_of(space: Workspace, issue: Issue, read_at: float) -> Sighting | None:
    """Without attachments or reactions, which cost requests of their own."""
    decisions = decisions_of(space, issue, list(read_orders(space, issue, now=None)))
    try:
        record = make_record(issue, read_thread(issue), decisions)
    except Exception as error:  # one failing issue must not hold up every later one
        log.warning("issue %s was not indexed: %s", issue.number, describe_bug(error))
        return None
    partial = has_attachments(issue, space.settings.server_url)
    return Sighting(record, issue.updated_at, read_at, partial, knows_reception=False)


def index_thread(space: Workspace, issue: Issue, read_at: float) -> None:
    space.index.save(filter(None, [sighting_of(space, issue, read_at)]))


def learn_closers(space: Workspace, numbers: Sequence[int]) -> bool:
    """False if it brought nothing, which is no error: outcomes then come from threads and git."""
    try:
        standings = read_standings(space.repo, numbers) if numbers else {}
    except GitHubError as error:
        log.info("going on without knowing what closed %d issues: %s", len(numbers), error)
        return False
    for number in (number for number, standing in standings.items() if standing is None):
        space.index.forget(number)
    space.index.note_standings({number: standing for number, standing in standings.items() if standing})
    return bool(standings)
