"""Looks at one issue again: re-reads it, works out what it should look like, and applies the difference."""

import time
from dataclasses import replace
from datetime import UTC, datetime

from bot.github.errors import GoneError, MovedError
from bot.history.records import make_record
from bot.report.markers import Marker, is_digest, our_comments
from bot.report.thread import Issue
from bot.service.indexing.recording import record_issue
from bot.service.issue.answering import answer
from bot.service.issue.applying import LookResult, Writer
from bot.service.issue.assess import assess, may_need_work
from bot.service.issue.attachments import read_with_attachments
from bot.service.issue.facts import AskedFacts
from bot.service.issue.on_digest import answer_on_digest
from bot.service.issue.orders import decisions_of, may_hold_a_command, read_orders
from bot.service.issue.reception import note_told, with_reception
from bot.service.issue.roles import Maintainers
from bot.service.workspace import Workspace
from bot.triage.config import Mode
from bot.triage.plan import plan
from bot.triage.situation import is_idle

__all__ = ["LookResult", "triage_issue"]

_GONE = "it was deleted or transferred"


def triage_issue(space: Workspace, number: int, *, by_event: bool = True) -> LookResult:
    """`by_event` is false when only a sweep says that the issue changed."""
    if reason := space.repo.reason_to_skip:
        return LookResult(skipped=f"the repository is skipped: {reason}")
    outcome, maintainers = LookResult(), Maintainers(space)
    try:
        if replaced := _look(space, number, maintainers, outcome, by_event=by_event):
            _look(space, number, maintainers, outcome, by_event=by_event, replaced=replaced)
    except MovedError:
        space.index.forget(number)
        outcome.skipped = _GONE
    return outcome


def _look(
    space: Workspace,
    number: int,
    maintainers: Maintainers,
    outcome: LookResult,
    *,
    by_event: bool,
    replaced: Marker | None = None,
) -> Marker | None:
    """Returns the reply that it found, if a command came in meanwhile: that is the one which its author saw."""
    read_at, now = time.time(), datetime.now(UTC)
    if not (issue := _read(space, number, outcome, may_be_new=by_event)):
        return None
    if is_digest(issue):
        answer_on_digest(space, issue, outcome)
        return None
    full = read_with_attachments(issue, space.settings.server_url)
    orders = list(read_orders(space, issue, now, maintainers, replaced))
    if refusal := space.repo.role_refusal:
        outcome.warnings.append(f"A command was passed over, as its author's role cannot be read: {refusal}.")
    decisions = decisions_of(space, issue, orders)
    writer, partial = Writer(space, issue, outcome), bool(full.unread)
    record = make_record(issue, full.report, decisions, posts=full.posts)
    for stored in space.index.records(numbers=[number]) if record.is_crash_report else ():
        record = replace(record, told=stored.told, rejected=stored.rejected)
    with writer.optional("read the reactions to the reply"):
        reply = next(reversed(our_comments(issue.comments, space.login, "reply")), None)
        record = with_reception(space, record, reply, maintainers)
    record_issue(space, record, read_at, partial=partial)

    outcome.look_again = full.worth_retrying
    if issue.locked and space.login.endswith("[bot]") and any(order.pending for order in orders):
        outcome.skipped = "it is locked, so a bot cannot answer there; unlock it, and the command is carried out"
    if outcome.skipped or not may_need_work(space, issue, full):
        return None
    situation = assess(space, issue, full, orders, decisions, idle=is_idle(issue, now, by_event=by_event))
    if situation.config_is_broken and not situation.may_act:
        outcome.warnings.append("The config is broken, so nothing is done unasked. `/triage explain` names the fault.")
    outcome.dry_run = situation.config.mode is Mode.DRY_RUN
    try:
        writer.apply(plan(situation, AskedFacts(space, issue, maintainers, writer, bool(record.told))))
    finally:
        note_told(space, record, read_at, [] if outcome.dry_run else outcome.writes, partial=partial)
    known = {comment.id for comment in issue.comments}
    overtaken = any(each.id not in known and may_hold_a_command(each) for each in writer.newer_comments)
    for order in situation.pending:
        writer.apply(answer(space, situation, order, full.unread))
    if writer.failure:
        raise writer.failure
    return situation.replies[-1][1] if overtaken and situation.replies else None


def _read(space: Workspace, number: int, outcome: LookResult, *, may_be_new: bool) -> Issue | None:
    try:
        issue = space.repo.issue(number, may_be_new=may_be_new)
        if not issue.is_pull_request and (
            not is_digest(issue) or (issue.author == space.login and issue.comment_count)
        ):
            return space.repo.with_comments(issue)
        outcome.skipped = "it is a pull request or a digest"
    except GoneError:
        space.index.forget(number)
        outcome.skipped = _GONE
    return None
