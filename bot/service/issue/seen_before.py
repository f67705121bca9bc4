"""Other issues with the same crash. The index names them; GitHub says how they stand now."""

import logging
from collections.abc import Sequence

from bot.github.errors import GitHubError, GoneError
from bot.github.standings import read_standings
from bot.history.cases import Case
from bot.history.outcomes import Standing
from bot.history.past import Recollection
from bot.history.records import Record
from bot.report.decisions import tag
from bot.report.markers import our_comments
from bot.service.workspace import Workspace
from bot.source.repository import Source

MAX_REQUESTS = 3

log = logging.getLogger(__name__)


def recall(
    space: Workspace, record: Record, *, symptom: bool = False, source: Source | None = None, by_crash: bool = True
) -> Recollection:
    """Without `by_crash`, only the issues that a maintainer named. What GitHub does not say, the index does."""
    case, past = Case.of(record), space.index.past(source)
    linked_before = _linked_before(space, record, case) if by_crash else []
    asked: set[int] = set()
    in_bulk = True
    for requests_left in range(MAX_REQUESTS, -1, -1):
        found = past.recall(
            case, symptom=symptom or not by_crash, same=record.decisions.same, linked_before=linked_before
        )
        numbers = [each.number for each in found.links if each.number not in asked]
        if not numbers or not requests_left:
            break
        try:
            standings = read_standings(space.repo, numbers) if in_bulk else _by_rest(space, numbers[0])
        except GitHubError as error:
            log.info("the state of an earlier issue is taken from the index: %s", error)
            if not in_bulk:
                break
            in_bulk = False
            continue
        asked.update(numbers if in_bulk else standings)
        for gone in (number for number, standing in standings.items() if standing is None):
            space.index.forget(gone)
        past = past.corrected(standings)
    return found


def _linked_before(space: Workspace, record: Record, case: Case) -> Sequence[int]:
    if not record.thread or not case.fingerprint:
        return []
    markers = (marker for _, marker in our_comments(record.thread.comments, space.login, "reply"))
    current = (each for each in markers if each.values("crash") == [tag(case.fingerprint)])
    # A link that a maintainer asked for need not show this error, so it goes with their command.
    linked = [n for each in current for n in each.numbers("seen") if n not in each.numbers("same")]
    if linked and space.state.index_is_complete:  # what an unfinished index lacks must not take a link away
        return sorted(set(linked).intersection(space.index.issues_with(case.fingerprint)))
    return linked


def _by_rest(space: Workspace, number: int) -> dict[int, Standing | None]:
    try:
        issue = space.repo.issue(number)
    except GoneError:
        return {number: None}
    return {number: Standing(issue.state, issue.state_reason, issue.closed_at)}
