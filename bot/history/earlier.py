"""An issue as later ones see it, and which of several are worth a link."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime

from bot.history.outcomes import NO_OUTCOME, NOT_FIXED, Fix, Outcome, Standing
from bot.source.model import Commit

MAX_LINKS = 3


@dataclass(frozen=True, slots=True)
class Earlier:
    number: int
    state: str = "open"  # "" when it is not known
    state_reason: str | None = None
    outcome: Outcome = NO_OUTCOME
    title: str = ""
    url: str | None = None
    created_at: datetime | None = None
    closed_at: datetime | None = None
    links_withdrawn: bool = False  # a maintainer said that it is not like the issues it was linked to

    @property
    def is_solved(self) -> bool:
        return bool(self.outcome.fix or self.outcome.answer)

    def standing(self, now: Standing) -> "Earlier":
        """With GitHub's latest word. An outcome belongs to one closing, so reopening ends it."""
        outcome = self.outcome
        if now.state != "closed" or now.closed_at != self.closed_at:
            outcome = replace(outcome, answer=None, duplicate_of=None) if outcome.stated else NO_OUTCOME
        if now.state == "closed" and now.duplicate_of:
            outcome = replace(outcome, duplicate_of=now.duplicate_of, known_at=now.closed_at)
        elif now.state == "closed" and now.closer and now.state_reason not in NOT_FIXED and not outcome.stated:
            outcome = replace(outcome, fix=now.closer, known_at=now.closed_at)
        return replace(self, state=now.state, state_reason=now.state_reason, closed_at=now.closed_at, outcome=outcome)

    def closed_by(self, commit: Commit | None) -> "Earlier":
        """By a commit that says "Fixes #N". One that is older than the issue means another tracker's N."""
        if not commit or self.state_reason in NOT_FIXED or (self.created_at and commit.time < self.created_at):
            return self
        known = self.outcome.fix
        if known and (self.outcome.stated or known.commit or known.pull != commit.pull):
            return self
        outcome = replace(self.outcome, fix=Fix(commit.pull, commit.sha), known_at=commit.time)
        return replace(self, state="closed", closed_at=min(self.closed_at or commit.time, commit.time), outcome=outcome)

    def as_of(self, moment: datetime) -> "Earlier":
        then = replace(self, outcome=self.outcome.as_of(moment))
        was_open = self.closed_at and self.closed_at >= moment
        return replace(then, state="open", state_reason=None, closed_at=None) if was_open else then


def worth_linking(numbers: Iterable[int]) -> list[int]:
    """The first report, where the discussion usually is, and the latest ones, which show whether it still happens."""
    ordered = sorted(set(numbers))
    return ordered[:1] + ordered[1:][1 - MAX_LINKS :]


def best_links(issues: Iterable[Earlier]) -> list[Earlier]:
    """The solved ones first, and of those the latest."""
    by_number = {each.number: each for each in issues}
    solved = sorted((number for number, each in by_number.items() if each.is_solved), reverse=True)
    return [by_number[number] for number in dict.fromkeys([*solved, *worth_linking(by_number)])][:MAX_LINKS]
