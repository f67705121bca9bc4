"""How an issue ended: the change that fixed it, the issue that it duplicates, the comment that solved it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bot.history.answers import pick_answer
from bot.report.decisions import NO_DECISIONS, Decisions
from bot.report.thread import Comment, Issue
from bot.text.pattern import Pattern

NOT_FIXED = ("not_planned", "duplicate", "reopened")  # GitHub's reasons for a state

_STATED = Pattern(r"#(?P<pull>\d{1,9})|(?P<commit>[0-9a-f]{7,40})")
_DUPLICATE = Pattern(
    r"(?im)^(?:closing (?:this )?as (?:a )?|this is a )?duplicate of:? "
    r"(?:#|https?://[^/\s]+/(?P<repo>[\w.-]+/[\w.-]+)/issues/)(?P<number>\d{1,9})\b(?P<rest>.*)"
)


@dataclass(frozen=True, slots=True)
class Fix:
    """As much as is known of it; at least one of the three."""

    pull: int | None = None
    commit: str | None = None
    release: str | None = None

    @classmethod
    def stated(cls, text: str) -> "Fix":
        """From `/triage fixed`: "#430", a commit or a version."""
        if named := _STATED.fullmatch(text):
            return cls(int(named["pull"]) if named["pull"] else None, named["commit"] or None)
        return cls(release=text)


@dataclass(frozen=True, slots=True)
class Answer:
    index: int  # into the issue's comments
    url: str | None = None
    by_member: bool = False
    known_at: datetime | None = None  # when it was written or, if later, confirmed


@dataclass(frozen=True, slots=True)
class Outcome:
    """False when nothing is known."""

    answer: Answer | None = None
    fix: Fix | None = None
    duplicate_of: int | None = None
    stated: bool = False  # the fix is a maintainer's word, which holds whatever the issue's state
    known_at: datetime | None = None  # of the fix and the duplicate

    def __bool__(self) -> bool:
        return bool(self.answer or self.fix or self.duplicate_of)

    def as_of(self, moment: datetime) -> "Outcome":
        """What cannot be dated counts as later."""
        settled = self if self.known_at and self.known_at < moment else NO_OUTCOME
        answered = self.answer and self.answer.known_at and self.answer.known_at < moment
        return replace(settled, answer=self.answer if answered else None)

    def as_json(self) -> dict[str, Any] | None:
        if not self:
            return None
        fix = self.fix
        return {
            "answer": self.answer.index if self.answer else None,
            "fixed_by": {"pull": fix.pull, "commit": fix.commit, "release": fix.release} if fix else None,
            "duplicate_of": self.duplicate_of,
        }


NO_OUTCOME = Outcome()


@dataclass(frozen=True, slots=True)
class Standing:
    """What GitHub says of an issue. Only GraphQL knows the last two."""

    state: str
    state_reason: str | None = None
    closed_at: datetime | None = None
    closer: Fix | None = None
    duplicate_of: int | None = None


def outcome_of(issue: Issue, decisions: Decisions = NO_DECISIONS) -> Outcome:
    """What the thread itself shows. That a pull request was merged as the issue closed is no evidence."""
    outcome = _of_closed(issue) if issue.state == "closed" else NO_OUTCOME
    if decisions.fixed:
        commands = (each.created_at for each in issue.comments if "/triage fixed" in each.body)
        return replace(outcome, fix=Fix.stated(decisions.fixed), stated=True, known_at=_latest(commands))
    return outcome


def _of_closed(issue: Issue) -> Outcome:
    answer = None
    if pick := pick_answer(issue):
        comment, evidence = issue.comments[pick.answer], issue.comments[pick.evidence]
        url = comment.url or (f"{issue.url}#issuecomment-{comment.id}" if issue.url and comment.id else None)
        answer = Answer(pick.answer, url, comment.by_member, _latest([issue.closed_at, evidence.created_at]))
    if issue.closed_by and issue.state_reason not in NOT_FIXED:
        return Outcome(answer, Fix(issue.closed_by), known_at=issue.closed_at)
    for comment in reversed(issue.comments):
        if original := _original(issue, comment):
            return Outcome(answer, duplicate_of=original, known_at=_latest([issue.closed_at, comment.created_at]))
    return Outcome(answer)


def _original(issue: Issue, comment: Comment) -> int | None:
    """A passer-by's "Duplicate of #N" is a guess, unless the issue was then closed as one."""
    if "uplicate of" not in comment.body or comment.by_bot:
        return None
    if not (comment.by_member or issue.is_reporters(comment) or issue.state_reason == "duplicate"):
        return None
    named = _DUPLICATE.search(comment.body)
    if not named or "?" in named["rest"] or named["repo"].lower() not in ("", issue.repo.lower()):
        return None
    return number if (number := int(named["number"])) != issue.number else None


def _latest(moments: Iterable[datetime | None]) -> datetime | None:
    return max(filter(None, moments), default=None)
