"""Plans the part of a command that happens once: its answer, its pull request, and our receipt."""

from collections.abc import Iterable, Iterator, Sequence

from bot.report.markers import our_comments
from bot.report.thread import Issue
from bot.service.issue.desk import RepositoryDesk
from bot.service.workspace import Workspace
from bot.triage.asking.waiting import said_so_far
from bot.triage.commands.command import Command, Mistake
from bot.triage.commands.handler import Desk, Result
from bot.triage.commands.replay import Order
from bot.triage.commands.verbs import HANDLERS
from bot.triage.commands.verbs.ask import asks_something
from bot.triage.receipts import CARRIED_OUT, MISTAKEN
from bot.triage.situation import Situation
from bot.triage.writes import CloseAsDuplicate, PostAnswer, React, Write


def answer(space: Workspace, situation: Situation, order: Order, unread: Sequence[str]) -> Iterator[Write]:
    issue = situation.issue
    results = results_of(order.commands, RepositoryDesk(space, issue, situation, order.comment, unread))
    asks = asks_something(order.commands, situation.diagnosis.report, situation.config)
    return conclude(space, issue, order, results, asked=said_so_far(issue) if asks else "")


def results_of(commands: Iterable[Command | Mistake], desk: Desk) -> list[Result]:
    each = ([it] if isinstance(it, Mistake) else HANDLERS[it.verb].answer(it, desk) for it in commands)
    return [result for results in each for result in results]


def conclude(space: Workspace, issue: Issue, order: Order, results: list[Result], asked: str = "") -> Iterator[Write]:
    posted = our_comments(issue.comments, space.login, "answer")
    parts = [it.answer if isinstance(it, Mistake) else it for it in results if not isinstance(it, CloseAsDuplicate)]
    if parts and not any(order.comment.id in marker.numbers("command") for _, marker in posted):
        yield PostAnswer(order.comment.id, tuple(parts), asked)
    yield from (result for result in results if isinstance(result, CloseAsDuplicate))
    yield React(MISTAKEN if any(isinstance(it, Mistake) for it in results) else CARRIED_OUT, order.comment.id)
