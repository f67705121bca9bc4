"""Looks at one issue again: re-reads it, works out what it should look like, and applies the difference."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.knowledge import Knowledge
from bot.errors import InputError
from bot.github.auth import ACTIONS_LOGIN
from bot.github.errors import GoneError
from bot.github.repository import Role
from bot.github.writing import apply_write
from bot.history.records import make_record
from bot.report.decisions import Decisions
from bot.report.markers import is_digest, our_comments, surplus_comments
from bot.report.thread import Issue, LabelEvent, Reaction
from bot.service.issue.answering import answer
from bot.service.issue.attachments import FullReport, read_with_attachments
from bot.service.issue.orders import decisions_of, read_orders
from bot.service.issue.seen_before import seen_before
from bot.service.workspace import Workspace
from bot.store.allowance import claim_reply
from bot.store.index.crashes import Sighting
from bot.triage.commands import ask as asking
from bot.triage.commands.replay import Order, told_in
from bot.triage.config import Mode
from bot.triage.plan import Situation, is_idle, plan
from bot.triage.reply.compose import compose_reply
from bot.triage.writes import DeleteComment, PostComment, Write

_MAX_ROLE_LOOKUPS = 30


@dataclass
class LookResult:
    writes: list[Write] = field(default_factory=list)  # made, or in a dry run only planned
    dry_run: bool = False
    skipped: str | None = None
    capped: bool = False
    look_again: bool = False  # an attachment could not be downloaded just now

    @property
    def name(self) -> str:
        names = {"skipped": self.skipped, "dry-run": self.dry_run, "capped": self.capped, "written": self.writes}
        return next((name for name, holds in names.items() if holds), "unchanged")


def triage_issue(space: Workspace, number: int, *, by_event: bool = True) -> LookResult:
    """`by_event` is false when only a sweep says that the issue changed."""
    if reason := space.repo.reason_to_skip:
        return LookResult(skipped=f"the repository is skipped: {reason}")
    read_at, now = time.time(), datetime.now(UTC)
    try:
        issue = space.repo.issue(number)
        if issue.is_pull_request or is_digest(issue):
            return LookResult(skipped="it is a pull request or a digest")
        issue = space.repo.with_comments(issue)
    except GoneError:
        space.index.forget(number)
        return LookResult(skipped="it was deleted or transferred")

    full = read_with_attachments(issue, space.settings.server_url)
    orders = list(read_orders(space, issue, now))
    decisions = decisions_of(space, issue, orders)
    record = make_record(issue, full.report, decisions)
    space.index.save([Sighting(record, issue.updated_at, read_at, partial=bool(full.unread))])

    outcome = LookResult(look_again=full.worth_retrying)
    if not (full.report.crashes or orders or issue.labels or issue.comments or asking.says_it_crashed(full.report)):
        return outcome  # nothing that the config could change, so it is not requested
    situation = _assess(space, issue, full, orders, decisions, idle=is_idle(issue, now, by_event=by_event))
    outcome.dry_run = situation.config.mode is Mode.DRY_RUN
    facts = _Facts(space, issue, outcome)
    _apply(space, number, plan(situation, facts), outcome)
    for order in situation.pending:
        _apply(space, number, answer(space, situation, order, full.unread), outcome)
    return outcome


def _assess(
    space: Workspace, issue: Issue, full: FullReport, orders: list[Order], decisions: Decisions, *, idle: bool
) -> Situation:
    report, config = full.report, space.custom.config
    diagnosis = diagnose(report, space.custom.knowledge if report.crashes or orders else Knowledge(), decisions)
    told = [part for _, marker in our_comments(issue.comments, space.login, "reply") for part in told_in(marker)]
    situation = Situation(
        issue=issue,
        login=space.login,
        config=config,
        diagnosis=diagnosis,
        decisions=decisions,
        reply=compose_reply(diagnosis, decisions, hold_back=config.hold_back, told=told),
        pending=tuple(order for order in orders if order.pending),
        idle=idle,
        config_is_broken=space.custom.config_is_broken,
        attachment_failed=bool(full.unread),
        login_is_shared=space.login == ACTIONS_LOGIN,
    )
    if not situation.may_act or decisions.ignored:
        return situation
    reply = situation.reply.linking(seen_before(space, issue, situation.reply))
    if config.ask and not (reply or full.unread or decisions.withdrawn) and (topic := asking.missing(report)):
        reply = reply.saying(asking.request(topic, report))
    return replace(situation, reply=reply)


def _apply(space: Workspace, number: int, writes: Iterable[Write], outcome: LookResult) -> None:
    writes = list(writes)
    outcome.writes += writes
    if outcome.dry_run:
        return
    for write in writes:
        posted = apply_write(space.repo, number, write)
        if posted and posted.author != space.login:
            # We would not know this comment for ours, and would post it again on every event.
            apply_write(space.repo, number, DeleteComment(posted.id))
            raise InputError(f"the token writes as {posted.author}, not {space.login}: set DEJACRASH_LOGIN to that")
    if any(isinstance(write, PostComment) for write in writes):
        # A worker that was given up for dead may have posted the same thing since we read the thread.
        for comment in surplus_comments(space.repo.comments(number), space.login):
            apply_write(space.repo, number, DeleteComment(comment.id))


@dataclass(frozen=True, slots=True)
class _Facts:
    space: Workspace
    issue: Issue
    outcome: LookResult

    def receipt(self) -> Reaction | None:
        return self.space.repo.reaction_by(self.space.login, f"issues/{self.issue.number}")

    def maintainer_has_commented(self) -> bool:
        people = self.issue.other_people
        # Too many to look up: among so many, assume that one is.
        return len(people) > _MAX_ROLE_LOOKUPS or any(self.space.repo.role(each) >= Role.TRIAGE for each in people)

    def label_events(self) -> list[LabelEvent]:
        return self.space.repo.label_events(self.issue.number or 0)

    def has_label(self, name: str) -> bool:
        return self.space.repo.has_label(name)

    def claim_unasked_reply(self) -> bool:
        space, limit = self.space, self.space.settings.hourly_replies
        self.outcome.capped = not (
            self.outcome.dry_run or claim_reply(space.engine, space.repo.id, self.issue.number or 0, limit)
        )
        return not self.outcome.capped
