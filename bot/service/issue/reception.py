"""How our replies were received: which rules spoke on an issue, and which of them its people turned down."""

import random
import time
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from bot.github.errors import GoneError
from bot.history.records import Record
from bot.report.decisions import tag
from bot.report.markers import Marker, our_comments, read_marker, was_edited
from bot.report.thread import Comment
from bot.service.issue.roles import Maintainers
from bot.service.workspace import Workspace
from bot.store.index.crashes import Reception, Sighting
from bot.triage.muting import is_muted
from bot.triage.reply.body import GIT_HISTORY
from bot.triage.situation import IDLE_AFTER
from bot.triage.writes import EditComment, PostComment

RECHECKED_PAGES = 5
MAX_RECHECKED_DISLIKES = 10
_A_MOMENT = 0.001  # seconds: the index takes only a later read than the one that it holds


def muted_rules(space: Workspace, trusted: Container[str] = ()) -> dict[str, Reception]:
    """By id. It makes no request."""
    return {
        rule: each
        for rule, each in space.index.rejections().items()
        if rule not in trusted
        and is_muted(told=len(each.told), rejected=len(each.rejected))  # spares reading the threads
        and is_muted(told=len(each.told), rejected=_separate_rejections(space, rule, each))
    }


def _separate_rejections(space: Workspace, rule: str, reception: Reception) -> int:
    """Anyone can open issues and dislike the replies, so one reporter's count once. A `/triage wrong` always counts."""
    return len(
        {
            each.thread.author if each.thread and not each.decisions.withdraws(rule) else each.number
            for each in space.index.records(numbers=reception.rejected)
        }
    )


def with_reception(
    space: Workspace, record: Record, reply: tuple[Comment, Marker] | None, maintainers: Maintainers
) -> Record:
    """Brings `told` and `rejected` up to date. What the reply no longer shows keeps its verdict."""
    decisions, shown = record.decisions, reply[1].values("rules") if reply else []
    told = {*record.told, *shown}
    rejected = {rule for rule in record.rejected if rule not in shown} | set(filter(decisions.withdraws, told))
    if decisions.withdrawn:  # the marker keeps only their tags
        rejected |= {rule for rule in (*space.custom.knowledge.rules, GIT_HISTORY) if tag(rule) in decisions.withdrawn}
    if reply and shown and (disliked_at := _disliked_at(space, record, reply[0], maintainers)):
        # If we have rewritten the reply since, that was about what it said then.
        is_current = was_edited(reply[0]) or disliked_at >= (reply[0].updated_at or disliked_at)
        rejected.update(shown if is_current else record.rejected)
    if decisions.stated and not decisions.withdraws(decisions.stated):
        rejected.discard(decisions.stated)
    return replace(record, told=tuple(sorted(told)), rejected=tuple(sorted(rejected)))


def note_told(space: Workspace, record: Record, read_at: float, writes: Iterable[object], *, partial: bool) -> None:
    """Our own comments bring no further look, so what they told is saved now."""
    markers = (read_marker(write.body) for write in writes if isinstance(write, PostComment | EditComment))
    told = {rule for marker in markers if marker for rule in marker.values("rules")}
    if record.thread and told - set(record.told):
        telling = replace(record, told=tuple(sorted({*told, *record.told})))
        space.index.save([Sighting(telling, record.thread.updated_at, read_at + _A_MOMENT, partial)])


def recheck_reactions(space: Workspace) -> None:
    """Reactions send no webhook and change no timestamp, so this looks at our replies among the latest comments."""
    latest = space.repo.latest_comments(datetime.now(UTC) - IDLE_AFTER, RECHECKED_PAGES)
    replies = {n: reply for n, comment in reversed(latest) for reply in our_comments([comment], space.login, "reply")}
    records = [record for record in space.index.records(numbers=replies) if record.thread]
    random.shuffle(records)  # so that strangers' dislikes cannot keep the same ones from being looked at
    maintainers, lookups, changed = Maintainers(space), 0, []
    for record in records:
        comment, marker = reply = replies[record.number]
        if comment.thumbs_down and not set(marker.values("rules")) - set(record.rejected):
            continue
        lookups += bool(comment.thumbs_down)
        if not comment.thumbs_down or lookups <= MAX_RECHECKED_DISLIKES:
            with suppress(GoneError):  # deleted since it was listed
                received = with_reception(space, record, reply, maintainers)
                changed += [received] if received != record else []
    space.index.save(Sighting(each, each.thread.updated_at, time.time()) for each in changed if each.thread)


def _disliked_at(space: Workspace, record: Record, reply: Comment, maintainers: Maintainers) -> datetime | None:
    """When the reporter or a maintainer gave the reply a 👎."""
    if not (reply.thumbs_down and record.thread):
        return None
    reporter, badged = record.thread.author, {each.author for each in record.thread.comments if each.by_member}
    dislikes = space.repo.dislikes(reply)
    for login in sorted(dislikes, key=lambda login: (login != reporter, login not in badged)):
        if login == reporter or maintainers.include(login, badge=login in badged):
            return dislikes[login]
    return None
