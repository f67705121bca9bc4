"""What `/triage same` brings along from the other issue."""

import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.diagnose.diagnosis import Diagnosis, diagnose
from bot.github.errors import GitHubError
from bot.history.earlier import MAX_LINKS
from bot.history.records import Record
from bot.report.decisions import Decisions
from bot.report.reading import Report
from bot.service.indexing.recording import index_thread
from bot.service.workspace import Workspace

_HOPS = 3

log = logging.getLogger(__name__)


def index_named(space: Workspace, numbers: Sequence[int], *, just_named: bool) -> None:
    """The backfill may not have reached them, and the Action's index is hours old."""
    for known in space.index.past().issues(numbers[-MAX_LINKS:]):
        if known.state and not just_named and space.state.index_is_complete:
            continue
        try:
            read_at = time.time()
            for issue in space.index.outdated([space.repo.issue(known.number)]):
                index_thread(space, space.repo.with_comments(issue), read_at)
        except GitHubError as error:
            log.info("issue %d is taken as the index has it: %s", known.number, error)


def diagnose_with_same(space: Workspace, report: Report, decisions: Decisions) -> Diagnosis:
    """With the other issue's cause, unless this one has its own."""
    diagnosis = diagnose(report, space.custom.knowledge, decisions)
    own = diagnosis.primary_cause
    if not decisions.stated and not (own and own.explains):
        for other in _with_their_originals(space, decisions.same):
            cause = diagnose(other.report, space.custom.knowledge, other.decisions).primary_cause
            if cause and (cause.explains or not own) and not decisions.withdraws(cause.rule.id):
                stated = diagnose(report, space.custom.knowledge, replace(decisions, stated=cause.rule.id))
                return replace(stated, corrected=diagnosis.corrected)
    return diagnosis


def _with_their_originals(space: Workspace, numbers: Sequence[int]) -> Iterator[Record]:
    for _ in range(_HOPS):
        records = list(space.index.records(numbers=numbers)) if numbers else []
        yield from records
        numbers = [n for each in records for n in (*each.decisions.same, each.outcome.duplicate_of) if n]
