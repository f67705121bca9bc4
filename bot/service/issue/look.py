"""Looks at one issue again: re-reads it, works out what it should look like, and applies the difference."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.github.errors import GoneError
from bot.github.repository import Role
from bot.history.records import make_record
from bot.report.markers import is_digest
from bot.report.thread import Issue, LabelEvent, Reaction
from bot.service.issue.answering import answer
from bot.service.issue.applying import LookResult, apply_writes
from bot.service.issue.assess import assess, may_need_work
from bot.service.issue.attachments import read_with_attachments
from bot.service.issue.orders import decisions_of, read_orders
from bot.service.workspace import Workspace
from bot.store.index.crashes import Sighting
from bot.triage.config import Mode
from bot.triage.plan import is_idle, plan

__all__ = ["LookResult", "triage_issue"]

_MAX_ROLE_LOOKUPS = 30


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
    if not may_need_work(issue, full):
        return outcome
    situation = assess(space, issue, full, orders, decisions, idle=is_idle(issue, now, by_event=by_event))
    outcome.dry_run = situation.config.mode is Mode.DRY_RUN
    facts = _Facts(space, issue)
    apply_writes(space, number, plan(situation, facts), outcome)
    for order in situation.pending:
        apply_writes(space, number, answer(space, situation, order, full.unread), outcome)
    return outcome


@dataclass(frozen=True, slots=True)
class _Facts:
    space: Workspace
    issue: Issue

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

    def was_ever_assigned(self) -> bool:
        return self.space.repo.was_ever_assigned(self.issue.number or 0)
