"""Finds the commands in a thread that count, and which of them have not been carried out yet."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice

from bot.github.auth import ACTIONS_LOGIN
from bot.report.decisions import Decisions
from bot.report.markers import Marker, our_comments, was_edited
from bot.report.thread import Comment, Issue
from bot.service.issue.desk import RepositoryLookup
from bot.service.issue.roles import Maintainers
from bot.service.workspace import Workspace
from bot.triage.commands.command import Command, Mistake
from bot.triage.commands.parsing import may_hold_command, parse_commands
from bot.triage.commands.replay import Order, replay
from bot.triage.commands.verbs import HANDLERS
from bot.triage.receipts import CARRIED_OUT, MISTAKEN, is_receipt

COMMANDS_EXPIRE_AFTER = timedelta(days=1)
_MAX_RECEIPT_LOOKUPS = 10  # for people without a role, so that a flood of commands cannot spend the quota


def may_hold_a_command(comment: Comment) -> bool:
    """All that is read of a comment until its author is known to count."""
    return not comment.by_bot and may_hold_command(comment.body)


def read_orders(
    space: Workspace,
    issue: Issue,
    now: datetime | None,
    maintainers: Maintainers | None = None,
    replaced: Marker | None = None,
) -> Iterator[Order]:
    """With `now` None nothing counts as pending, which spares the requests that would tell.

    `replaced` is a reply that we changed while the pending commands were being written.
    """
    comments = list(filter(may_hold_a_command, issue.comments))
    current = _by_maintainers(comments, maintainers or Maintainers(space))
    # Another workflow's reaction looks like ours, so under that login none gives authority.
    lookups = 0 if space.login == ACTIONS_LOGIN else _MAX_RECEIPT_LOOKUPS
    doubtful = (each for each in comments if each.id not in current and each.has_reactions)
    former = {each.id for each in islice(doubtful, lookups) if _was_acknowledged(space, each)}
    for comment in comments:
        if (comment.id in current or comment.id in former) and (commands := parse_commands(comment.body, issue.repo)):
            recent = now is not None and now - (comment.created_at or now) < COMMANDS_EXPIRE_AFTER
            pending = recent and comment.id in current and not _has_receipt(space, issue, comment)
            saw = (replaced or _reply_before(comment, issue, space.login)) if pending else None
            yield Order(comment, tuple(_checked(space, issue, command) for command in commands), pending, saw)


def decisions_of(space: Workspace, issue: Issue, orders: list[Order]) -> Decisions:
    replies = our_comments(issue.comments, space.login, "reply")
    return replay(orders, replies[-1][1] if replies else None)


def _by_maintainers(comments: Sequence[Comment], maintainers: Maintainers) -> set[int]:
    """The lookups may not last: those with a badge go first, then the first that seem carried out, then the newest."""
    carried_out = [comment for comment in comments if comment.thumbs_up and not comment.by_member][:2]
    queue = sorted([*carried_out, *reversed(comments)], key=lambda comment: not comment.by_member)
    return {comment.id for comment in queue if maintainers.include(comment.author, badge=comment.by_member)}


def _reply_before(command: Comment, issue: Issue, login: str) -> Marker | None:
    """None if we have rewritten the reply since."""
    for reply, marker in our_comments(issue.comments, login, "reply")[-1:]:
        changed_since = command.created_at and reply.updated_at and command.created_at < reply.updated_at
        if reply.id < command.id and (not changed_since or was_edited(reply)):
            return marker
    return None


def _has_receipt(space: Workspace, issue: Issue, command: Comment) -> bool:
    ours = space.repo.reactions_to_comment(command, by=space.login)
    answers = our_comments(issue.comments, space.login, "answer")
    in_doubt = space.login == ACTIONS_LOGIN and not any(command.id in each.numbers("command") for _, each in answers)
    return ours is None or is_receipt(ours, CARRIED_OUT, MISTAKEN, login_is_shared=in_doubt)


def _was_acknowledged(space: Workspace, comment: Comment) -> bool:
    """A command outlives its author's role, but an edit since the receipt is not what we acknowledged."""
    ours = space.repo.reactions_to_comment(comment, by=space.login) or {}
    receipt = ours.get(CARRIED_OUT) or ours.get(MISTAKEN)
    if receipt is None or comment.updated_at == comment.created_at:
        return receipt is not None
    return bool(receipt.created_at and comment.updated_at and comment.updated_at <= receipt.created_at)


def _checked(space: Workspace, issue: Issue, command: Command | Mistake) -> Command | Mistake:
    if isinstance(command, Mistake):
        return command
    return HANDLERS[command.verb].check(command, RepositoryLookup(space, issue))
