"""The difference between what an issue looks like and what it should, where people's decisions always win."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Protocol

from bot.diagnose.diagnosis import Diagnosis
from bot.diagnose.rules.rule import Certainty
from bot.report.decisions import Decisions
from bot.report.markers import Marker, our_comments, surplus_comments, was_edited
from bot.report.thread import Comment, Issue, LabelEvent, Reaction
from bot.triage.commands.parsing import Verb
from bot.triage.commands.replay import Order
from bot.triage.config import Config, Mode
from bot.triage.labels import label_changes, label_styles
from bot.triage.reply.body import Reply, withdrawal
from bot.triage.writes import (
    AddLabels,
    Assign,
    CreateLabel,
    DeleteComment,
    EditComment,
    PostComment,
    React,
    RemoveLabel,
    RemoveReaction,
    Unasked,
    Write,
)

IDLE_AFTER = timedelta(days=14)
_RECEIPT = React("eyes")  # on the issue, after the reply: with it and no reply, a person has deleted ours
_STEERING = (Verb.LOOK, Verb.AS, Verb.WRONG, Verb.SAME, Verb.IGNORE)


class Facts(Protocol):
    """What costs a request to know, and so is asked only when it decides something."""

    def receipt(self) -> Reaction | None: ...
    def maintainer_has_commented(self) -> bool: ...
    def label_events(self) -> list[LabelEvent]: ...
    def has_label(self, name: str) -> bool: ...
    def was_ever_assigned(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Situation:
    issue: Issue
    login: str
    config: Config
    diagnosis: Diagnosis
    decisions: Decisions
    reply: Reply
    labels: tuple[str, ...] = ()  # those that it should have
    assignees: tuple[str, ...] = ()  # for an issue that nobody was ever assigned to
    pending: tuple[Order, ...] = ()
    idle: bool = False
    config_is_broken: bool = False
    attachment_failed: bool = False
    login_is_shared: bool = False  # every workflow of a repository acts as the same bot

    def asked(self, *verbs: Verb) -> bool:
        return any(order.has(*verbs) for order in self.pending)

    @property
    def has_learned_the_answer(self) -> bool:
        """The rule that was learned from this very issue has been merged."""
        cause = self.diagnosis.primary_cause
        return self.decisions.taught and cause is not None and self.issue.url in cause.rule.sources

    @property
    def reply_was_edited(self) -> bool:
        """By a person, so it is theirs now: no command changes or removes it."""
        return any(was_edited(comment) for comment, _ in our_comments(self.issue.comments, self.login, "reply"))

    @property
    def may_act(self) -> bool:
        if self.asked(*_STEERING):
            return True
        if self.config_is_broken or self.issue.locked:
            return False
        return self.has_learned_the_answer or not (self.issue.state != "open" or self.issue.by_bot or self.idle)


def is_idle(issue: Issue, now: datetime, *, by_event: bool) -> bool:
    """Labelling moves `updated_at` too, so without an event to say otherwise, only what people wrote counts."""
    moments = [issue.created_at, *(comment.updated_at for comment in issue.comments if not comment.by_bot)]
    moments += [issue.updated_at] if by_event else []
    return now - max(filter(None, moments), default=now) > IDLE_AFTER


def plan(situation: Situation, facts: Facts) -> list[Write]:
    if not situation.may_act:
        return []
    return [*_plan_labels(situation, facts), *_plan_reply(situation, facts), *_plan_assignees(situation, facts)]


def _plan_assignees(situation: Situation, facts: Facts) -> Iterator[Write]:
    vacant = situation.issue.state == "open" and not (situation.issue.assignees or situation.decisions.ignored)
    if situation.assignees and vacant and not facts.was_ever_assigned():
        yield Assign(situation.assignees)


def _plan_reply(situation: Situation, facts: Facts) -> Iterator[Write]:
    ours = our_comments(situation.issue.comments, situation.login, "reply")
    unwanted = [comment for comment, _ in ours] if situation.decisions.ignored else []
    yield from (
        DeleteComment(each.id) for each in {*unwanted, *surplus_comments(situation.issue.comments, situation.login)}
    )
    if situation.decisions.ignored:
        return
    if ours:
        if situation.config.mode is not Mode.LABELS or situation.decisions.whole_thread or situation.pending:
            yield from _revise(situation, facts, *ours[-1])
            yield from [] if facts.receipt() else [_RECEIPT]
    elif situation.reply and _may_post_first(situation, facts):
        writes = (PostComment(situation.reply.body()), _RECEIPT)
        asked = situation.asked(Verb.LOOK, Verb.AS, Verb.SAME) or situation.has_learned_the_answer
        yield from writes if asked else [Unasked(writes)]
    elif situation.asked(Verb.LOOK) and (receipt := facts.receipt()):
        yield RemoveReaction(receipt.id)  # nothing to say now, but the deletion no longer stands


def _may_post_first(situation: Situation, facts: Facts) -> bool:
    if situation.asked(Verb.LOOK):
        return True
    if situation.config.mode is Mode.LABELS:
        return False
    if situation.asked(Verb.AS):
        return True
    if facts.receipt():
        return False
    if situation.asked(Verb.SAME) or situation.has_learned_the_answer:
        return True
    cause = situation.diagnosis.primary_cause
    confirmed = cause is not None and cause.rule.certainty is Certainty.CONFIRMED
    return confirmed or not facts.maintainer_has_commented()


def _revise(situation: Situation, facts: Facts, current: Comment, marker: Marker) -> Iterator[Write]:
    reply = situation.reply or withdrawal(situation.reply)
    if situation.attachment_failed and _would_lose(marker, reply):
        return
    level_reached = max(marker.numbers("level"), default=0)
    body = reply.body(level_reached)
    if reply.level > level_reached:
        afresh = (PostComment(body), DeleteComment(current.id))
        yield from afresh if situation.pending else [Unasked(afresh, (EditComment(current.id, body),))]
    elif body.split() != current.body.split():  # GitHub trims, and an editor's line ends differ
        yield EditComment(current.id, body)


def _would_lose(shown: Marker, reply: Reply) -> bool:
    """Whether the new reply drops something that the log we could not download may have been the ground for."""
    decisions = reply.decisions
    if decisions.stated or any(map(decisions.withdraws, shown.values("rules"))):
        return False
    if len(decisions.targets) > len(shown.values("wrong")):
        return False
    return not set(shown.values("rules")) <= set(reply.rules) or bool(shown.values("seen") and not reply.earlier)


def _plan_labels(situation: Situation, facts: Facts) -> Iterator[Write]:
    present, styles = situation.issue.labels, label_styles(situation.config.labels)
    own = {name.casefold() for name in styles}
    present_keys = {name.casefold() for name in present}
    wanted = _labels_to_have(situation, present_keys)
    if wanted is None or {name.casefold() for name in wanted} == present_keys:
        return
    if not wanted and own.isdisjoint(present_keys) and not situation.decisions.ignored:
        return  # an ordinary issue with its template's labels: not worth a request

    def is_ours(event: LabelEvent) -> bool:
        return event.actor == situation.login and (not situation.login_is_shared or event.label.casefold() in own)

    add, remove = label_changes(wanted, present, facts.label_events(), is_ours)
    lacking = [name for name in add if not facts.has_label(name)]
    yield from (CreateLabel(name, *styles[name]) for name in lacking if name in styles)
    if names := tuple(name for name in add if name in styles or name not in lacking):
        yield AddLabels(names)
    # Ours go last: while one is left, a pass that was cut off looks again.
    yield from map(RemoveLabel, sorted(remove, key=lambda name: name.casefold() in own))


def _labels_to_have(situation: Situation, present_keys: set[str]) -> tuple[str, ...] | None:
    """None to leave them as they are."""
    if situation.decisions.ignored:
        return ()
    names, wanted = situation.config.labels, situation.labels
    if situation.attachment_failed and names.crash.casefold() in present_keys:
        if situation.decisions.withdrawn:
            return wanted or (names.crash, names.unmatched)
        if not wanted or names.unmatched in wanted:
            return None
    return wanted
