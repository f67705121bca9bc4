"""Carries out the commands that are given on the digest's issue, such as `/triage learn #1204 ...`."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.report.thread import Issue
from bot.service.issue.answering import conclude, results_of
from bot.service.issue.applying import LookResult, Writer
from bot.service.issue.assess import assess
from bot.service.issue.attachments import read_with_attachments
from bot.service.issue.desk import RepositoryDesk, RepositoryLookup
from bot.service.issue.orders import decisions_of, read_orders
from bot.service.workspace import Workspace
from bot.text.links import issue_link
from bot.triage.commands.command import Command, Mistake, Verb
from bot.triage.commands.handler import Answer
from bot.triage.commands.parsing import parse_addressed_commands
from bot.triage.commands.replay import Order
from bot.triage.commands.verbs import HANDLERS
from bot.triage.commands.verbs.help import help_text
from bot.triage.config import Mode

_HERE = (Verb.LEARN, Verb.EXPLAIN, Verb.SIMILAR)  # the others leave their trace in the issue's own thread


def answer_on_digest(space: Workspace, digest: Issue, outcome: LookResult) -> None:
    writer = Writer(space, digest, outcome)
    for order in read_orders(space, digest, datetime.now(UTC)):
        if order.pending:
            outcome.dry_run = space.custom.config.mode is Mode.DRY_RUN
            commands = parse_addressed_commands(order.comment.body, digest.repo)
            results = [part for number, command in commands for part in _results(space, digest, order, number, command)]
            writer.apply(conclude(space, digest, order, results))
    if writer.failure:
        raise writer.failure


def _results(space: Workspace, digest: Issue, order: Order, number: int | None, command: Command | Mistake) -> Answer:
    lookup = RepositoryLookup(space, digest)
    if isinstance(command, Mistake):
        yield command
    elif command.verb is Verb.HELP:
        yield help_text(HANDLERS.values(), lookup.question_names())
    elif number is None:
        yield Mistake("Here a command needs the number of a report first, as in `/triage learn #1204 <workaround>`.")
    elif not (issue := lookup.other_issue(number)):
        yield Mistake(f"Here a command needs the number of a report first, and {number} is not one.")
    elif command.verb not in _HERE:
        name = f"/triage {command.verb}".strip()
        yield Mistake(f"`{name}` changes the issue itself, so give it in {issue_link(issue.number or 0, issue.url)}.")
    else:
        issue = space.repo.with_comments(issue)
        full = read_with_attachments(issue, space.settings.server_url)
        decisions = replace(decisions_of(space, issue, list(read_orders(space, issue, None))), ignored=False)
        situation = assess(space, issue, full, [replace(order, commands=(command,))], decisions, idle=False)
        yield from results_of([command], RepositoryDesk(space, issue, situation, order.comment, full.unread))
