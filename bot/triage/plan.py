"""The difference between what an issue looks like and what it should, where people's decisions always win."""

from collections.abc import Iterator

from bot.triage.facts import Facts
from bot.triage.planning.labelling import plan_labels
from bot.triage.planning.replying import plan_reply
from bot.triage.planning.sent_away import was_sent_away
from bot.triage.situation import Situation
from bot.triage.writes import (
    Assign,
    Write,
)


def plan(situation: Situation, facts: Facts) -> list[Write]:
    if not situation.may_act:
        return []
    return [*plan_labels(situation, facts), *plan_reply(situation, facts), *_plan_assignees(situation, facts)]


def _plan_assignees(situation: Situation, facts: Facts) -> Iterator[Write]:
    vacant = situation.issue.state == "open" and not (situation.issue.assignees or situation.decisions.ignored)
    if situation.assignees and vacant and not was_sent_away(situation, facts):
        events = facts.events()
        yield from [Assign(situation.assignees)] if events and not events.ever_assigned else []
