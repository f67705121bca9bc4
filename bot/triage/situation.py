"""An issue as one pass finds it, with what it should look like."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.diagnose.diagnosis import Diagnosis
from bot.report.decisions import Decisions
from bot.report.markers import Marker, our_comments, was_edited
from bot.report.thread import Comment, Issue, LabelEvent
from bot.triage.commands.command import Verb
from bot.triage.commands.replay import Order
from bot.triage.commands.verbs import HANDLERS
from bot.triage.config import Config
from bot.triage.labels import label_styles
from bot.triage.reply.body import Reply

IDLE_AFTER = timedelta(days=14)
STEERING = tuple(verb for verb, handler in HANDLERS.items() if handler.steers)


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
        if self.asked(*STEERING):
            return True
        if self.config_is_broken or self.issue.locked:
            return False
        return self.has_learned_the_answer or not (self.issue.state != "open" or self.issue.by_bot or self.idle)


def is_idle(issue: Issue, now: datetime, *, by_event: bool) -> bool:
    """Labelling moves `updated_at` too, so without an event to say otherwise, only what people wrote counts."""
    moments = [issue.created_at, *(comment.updated_at for comment in issue.comments if not comment.by_bot)]
    moments += [issue.updated_at] if by_event else []
    return now - max(filter(None, moments), default=now) > IDLE_AFTER
