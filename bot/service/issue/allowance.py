"""Whether this hour has room for another unasked reply."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from bot.github.errors import RefusedError, UnavailableError
from bot.report.markers import our_comments
from bot.service.workspace import Workspace
from bot.store.allowance import claim_reply

_HOUR = timedelta(hours=1)
_PAGES = 2


def may_reply_unasked(space: Workspace, number: int) -> bool:
    limit = space.settings.hourly_replies
    if space.settings.is_workflow_run:
        with suppress(RefusedError, UnavailableError):  # not knowing must not cost the reply
            if _is_used_up_on_github(space, limit):
                return False
    return claim_reply(space.engine, space.repo.id, number, limit)


def _is_used_up_on_github(space: Workspace, limit: int) -> bool:
    """Workflow runs share no database, but each can see the others' replies.

    Where the latest comments span only a part of the hour, that part of the limit applies: a crowd cannot hide them.
    """
    now = datetime.now(UTC)
    comments, start = space.repo.comments_posted_since(now - _HOUR, _PAGES)
    return len(our_comments(comments, space.login, "reply")) >= max(limit * ((now - start) / _HOUR), 1)
