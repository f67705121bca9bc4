"""The difference between what an issue looks like and what it should, where people's decisions always win."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.diagnose.diagnosis import Diagnosis
from bot.diagnose.rules.rule import Certainty
from bot.report.decisions import Decisions
from bot.report.markers import Marker, our_comments, says_the_same, sealed, surplus_comments, was_edited
from bot.report.thread import Comment, Issue, LabelEvent
from bot.triage.commands.command import Verb
from bot.triage.commands.replay import Order
from bot.triage.commands.verbs import HANDLERS
from bot.triage.config import Config, Mode
from bot.triage.facts import Facts, LabelState
from bot.triage.labels import label_changes, label_styles
from bot.triage.receipts import COUNTERSIGN, HAD_ITS_SAY, is_receipt
from bot.triage.reply.body import Reply, withdrawal
from bot.triage.writes import (
    AddLabels,
    Assign,
    CreateLabel,
    DeleteComment,
    PostComment,
    React,
    RemoveLabel,
    RemoveReaction,
    Revise,
    Unasked,
    Write,
)

IDLE_AFTER = timedelta(days=14)
_RECEIPT = React(HAD_ITS_SAY)
_STEERING = tuple(verb for verb, handler in HANDLERS.items() if handler.steers)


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

    def is_ours(self, event: LabelEvent) -> bool:
        own = {name.casefold() for name in label_styles(self.config.labels)}
        return event.actor == self.login and (not self.login_is_shared or event.label.casefold() in own)

    @property
    def replies(self) -> list[tuple[Comment, Marker]]:
        return our_comments(self.issue.comments, self.login, "reply")

    @property
    def reply_was_edited(self) -> bool:
        """By a person, so it is theirs now: no command changes or removes it."""
        return any(was_edited(comment) for comment, _ in self.replies)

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
    if situation.assignees and vacant and not _was_sent_away(situation, facts):
        events = facts.events()
        yield from [Assign(situation.assignees)] if events and not events.ever_assigned else []


def _has_receipt(situation: Situation, facts: Facts) -> bool:
    """Where that cannot be told it has, so that we stay silent."""
    ours = facts.our_reactions()
    if ours is None or is_receipt(ours, HAD_ITS_SAY, login_is_shared=situation.login_is_shared):
        return True
    if HAD_ITS_SAY not in ours:
        return False
    # The first release did not countersign, but it labelled before it reacted.
    events, reacted_at = facts.events(), ours[HAD_ITS_SAY].created_at
    return not (events and reacted_at) or any(at <= reacted_at and situation.is_ours(e) for at, e in events.labels)


def _is_remembered(situation: Situation, facts: Facts) -> bool:
    """The index stands in for a receipt that could not be written, but `/triage` may have taken one away."""
    return facts.index_remembers_a_reply and not situation.decisions.whole_thread


def _had_its_say(situation: Situation, facts: Facts) -> bool:
    return _is_remembered(situation, facts) or _has_receipt(situation, facts)


def _was_sent_away(situation: Situation, facts: Facts) -> bool:
    """Our reply is gone. So may be the command that caused that, which holds all the same."""
    return not (situation.replies or situation.asked(*_STEERING)) and _had_its_say(situation, facts)


def _plan_reply(situation: Situation, facts: Facts) -> Iterator[Write]:
    ours, decisions = situation.replies, situation.decisions
    unwanted = {comment.id for comment in surplus_comments(situation.issue.comments, situation.login)}
    unwanted |= {comment.id for comment, _ in ours if decisions.ignored and not was_edited(comment)}
    if not (ours or decisions.ignored) and situation.reply and _may_post_first(situation, facts):
        writes = (PostComment(sealed(situation.reply.body())), _RECEIPT, *_label_the_question(situation, facts))
        asked = situation.asked(*_STEERING) or situation.has_learned_the_answer
        yield from writes if asked else [Unasked(writes)]
    elif ours or decisions.ignored or decisions.withdrawn or _is_remembered(situation, facts):
        yield from [] if _has_receipt(situation, facts) else [_RECEIPT]
    elif situation.asked(Verb.LOOK) and _has_receipt(situation, facts):
        # Nothing to say now, but the deletion no longer stands.
        reactions = (facts.our_reactions() or {}).items()
        yield from (RemoveReaction(each.id) for content, each in reactions if content in (HAD_ITS_SAY, COUNTERSIGN))
    yield from map(DeleteComment, sorted(unwanted))
    may_speak = situation.config.mode is not Mode.LABELS or decisions.whole_thread or situation.pending
    if ours and may_speak and not (decisions.ignored or situation.reply_was_edited):
        revisions = list(_revise(situation, *ours[-1]))
        yield from revisions
        yield from _label_the_question(situation, facts) if revisions and not ours[-1][1].values("asked") else ()


def _label_the_question(situation: Situation, facts: Facts) -> Iterator[Write]:
    """With the reply that first puts it, since that reply may be capped. Later passes find it in the marker."""
    name = situation.config.labels.needs_info
    if situation.reply.asked and name not in situation.labels and (events := facts.events()):
        history = [event for _, event in events.labels]
        add, _ = label_changes([name], situation.issue.labels, history, situation.is_ours)
        yield from _add_labels(situation, facts, add)


def _may_post_first(situation: Situation, facts: Facts) -> bool:
    if situation.asked(Verb.LOOK):
        return True
    if situation.config.mode is Mode.LABELS:
        return False
    if situation.asked(Verb.AS):
        return True
    if _had_its_say(situation, facts):
        return False
    if situation.asked(Verb.SAME, Verb.DUPLICATE, Verb.FIXED) or situation.has_learned_the_answer:
        return True
    cause = situation.diagnosis.primary_cause
    confirmed = cause is not None and cause.rule.certainty is Certainty.CONFIRMED
    return confirmed or situation.reply.fixed is not None or not facts.maintainer_has_commented()


def _revise(situation: Situation, current: Comment, marker: Marker) -> Iterator[Write]:
    reply = situation.reply or withdrawal(situation.reply)
    if situation.attachment_failed and _would_lose(marker, reply):
        return
    level_reached = max(marker.numbers("level"), default=0)
    in_place = Revise(current, sealed(reply.body(level_reached)))
    if reply.level > level_reached:
        afresh = replace(in_place, afresh=True)
        yield afresh if situation.pending else Unasked((afresh,), (in_place,))
    elif not says_the_same(in_place.body, current.body):
        yield in_place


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

    if not (events := facts.events()):
        return
    history = [event for _, event in events.labels]
    add, remove = label_changes(wanted, present, history, situation.is_ours)
    if _may_undo_a_command(situation, facts, add, [event for event in history if situation.is_ours(event)]):
        return
    yield from _add_labels(situation, facts, add)
    # Ours go last: while one is left, a pass that was cut off looks again.
    yield from map(RemoveLabel, sorted(remove, key=lambda name: name.casefold() in own))


def _add_labels(situation: Situation, facts: Facts, add: list[str]) -> Iterator[Write]:
    styles = label_styles(situation.config.labels)
    states = {name: facts.label_state(name) for name in add}
    created = [name for name in add if states[name] is LabelState.MISSING and name in styles]
    yield from (CreateLabel(name, *styles[name]) for name in created)
    if names := tuple(name for name in add if states[name] is LabelState.USABLE or name in created):
        yield AddLabels(names)


def _may_undo_a_command(situation: Situation, facts: Facts, add: list[str], ours: list[LabelEvent]) -> bool:
    """A deleted `wrong` or `ignore` leaves this trace where no marker can keep it: labels that we took off, or none."""
    taken_off = {event.label.casefold() for event in ours if not event.added}
    if any(name.casefold() in taken_off for name in add):
        return _was_sent_away(situation, facts) or (situation.reply_was_edited and not situation.asked(*_STEERING))
    return bool(add) and not ours and _was_sent_away(situation, facts)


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
