"""Finds the commands in a thread that count, and which of them have not been carried out yet."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from bot.github.errors import GoneError
from bot.github.repository import Role
from bot.report.decisions import Decisions
from bot.report.markers import our_comments
from bot.report.thread import Comment, Issue, Reaction
from bot.service.workspace import Workspace
from bot.triage.commands.parsing import Command, Mistake, Verb, parse_commands
from bot.triage.commands.replay import Order, check_rule_id, replay

COMMANDS_EXPIRE_AFTER = timedelta(days=1)
_MAX_STRANGERS_LOOKUPS = 20  # so that a flood of commands cannot spend the repository's quota


def read_orders(space: Workspace, issue: Issue, now: datetime | None) -> Iterator[Order]:
    """With `now` None nothing counts as pending, which spares the requests that would tell."""
    strangers = 0
    for comment in issue.comments:
        commands = () if comment.by_bot else parse_commands(comment.body, issue.repo)
        if not commands:
            continue
        if space.repo.role(comment.author) >= Role.TRIAGE:
            recent = now is not None and now - (comment.created_at or now) < COMMANDS_EXPIRE_AFTER
            pending = recent and _receipt(space, comment) is None
        else:
            strangers += comment.has_reactions
            if strangers > _MAX_STRANGERS_LOOKUPS or not _was_acknowledged(space, comment):
                continue
            pending = False
        yield Order(comment, tuple(_checked(space, issue, command) for command in commands), pending)


def decisions_of(space: Workspace, issue: Issue, orders: list[Order]) -> Decisions:
    replies = our_comments(issue.comments, space.login, "reply")
    return replay(orders, replies[-1][1] if replies else None)


def _receipt(space: Workspace, comment: Comment) -> Reaction | None:
    return space.repo.reaction_by(space.login, f"issues/comments/{comment.id}")


def _was_acknowledged(space: Workspace, comment: Comment) -> bool:
    """A command outlives its author's role, but an edit since the receipt is not what we acknowledged."""
    receipt = _receipt(space, comment) if comment.has_reactions else None
    if receipt is None or comment.updated_at == comment.created_at:
        return receipt is not None
    return bool(receipt.created_at and comment.updated_at and comment.updated_at <= receipt.created_at)


def _checked(space: Workspace, issue: Issue, command: Command | Mistake) -> Command | Mistake:
    if isinstance(command, Mistake) or not command.argument:
        return command
    if command.verb in (Verb.AS, Verb.WRONG):
        return check_rule_id(command, space.custom.knowledge.rules)
    if command.verb is Verb.SAME and not _is_another_issue(space, issue, int(command.argument)):
        return Mistake(f"`/triage same` needs another issue of this repository, and {command.argument} is not one.")
    return command


def _is_another_issue(space: Workspace, issue: Issue, number: int) -> bool:
    try:
        return number != issue.number and not space.repo.issue(number).is_pull_request
    except GoneError:
        return False
