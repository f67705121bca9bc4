"""Whether the reply is posted, revised or removed."""

from collections.abc import Iterator
from dataclasses import replace

from bot.diagnose.rules.rule import Certainty
from bot.report.markers import Marker, says_the_same, sealed, surplus_comments, was_edited
from bot.report.thread import Comment
from bot.triage.asking.waiting import said_so_far
from bot.triage.commands.command import Verb
from bot.triage.config import Mode
from bot.triage.facts import Facts
from bot.triage.planning.labelling import label_the_question
from bot.triage.planning.sent_away import had_its_say, has_receipt, is_remembered
from bot.triage.receipts import COUNTERSIGN, HAD_ITS_SAY
from bot.triage.reply.body import Reply, withdrawal
from bot.triage.situation import STEERING, Situation
from bot.triage.writes import (
    DeleteComment,
    PostComment,
    React,
    RemoveReaction,
    Revise,
    Unasked,
    Write,
)

_RECEIPT = React(HAD_ITS_SAY)


def plan_reply(situation: Situation, facts: Facts) -> Iterator[Write]:
    ours, decisions = situation.replies, situation.decisions
    unwanted = {comment.id for comment in surplus_comments(situation.issue.comments, situation.login)}
    unwanted |= {comment.id for comment, _ in ours if decisions.ignored and not was_edited(comment)}
    if not (ours or decisions.ignored) and situation.reply and _may_post_first(situation, facts):
        writes = (PostComment(sealed(situation.reply.body())), _RECEIPT, *label_the_question(situation, facts))
        asked = situation.asked(*STEERING) or situation.has_learned_the_answer
        yield from writes if asked else [Unasked(writes)]
    elif ours or decisions.ignored or decisions.withdrawn or is_remembered(situation, facts):
        yield from [] if has_receipt(situation, facts) else [_RECEIPT]
    elif situation.asked(Verb.LOOK) and has_receipt(situation, facts):
        # Nothing to say now, but the deletion no longer stands.
        reactions = (facts.our_reactions() or {}).items()
        yield from (RemoveReaction(each.id) for content, each in reactions if content in (HAD_ITS_SAY, COUNTERSIGN))
    yield from map(DeleteComment, sorted(unwanted))
    may_speak = situation.config.mode is not Mode.LABELS or decisions.whole_thread or situation.pending
    if ours and may_speak and not (decisions.ignored or situation.reply_was_edited):
        revisions = list(_revise(situation, *ours[-1]))
        yield from revisions
        yield from label_the_question(situation, facts) if revisions and not ours[-1][1].values("asked") else ()


def _may_post_first(situation: Situation, facts: Facts) -> bool:
    if situation.asked(Verb.LOOK):
        return True
    if situation.config.mode is Mode.LABELS:
        return False
    if situation.asked(Verb.AS):
        return True
    if had_its_say(situation, facts):
        return False
    if situation.asked(Verb.SAME, Verb.DUPLICATE, Verb.FIXED) or situation.has_learned_the_answer:
        return True
    cause = situation.diagnosis.primary_cause
    confirmed = cause is not None and cause.rule.certainty is Certainty.CONFIRMED
    return confirmed or situation.reply.fixed is not None or not facts.maintainer_has_commented()


def _revise(situation: Situation, current: Comment, marker: Marker) -> Iterator[Write]:
    answered = next((each for each in marker.values("asked") if each != said_so_far(situation.issue)), "")
    reply = situation.reply or withdrawal(situation.reply, answered)
    if situation.attachment_failed and _would_lose(marker, reply):
        return
    level_reached = max(marker.numbers("level"), default=0)
    in_place = Revise(current, sealed(reply.body(level_reached)))
    if reply.level > level_reached:
        afresh = replace(in_place, afresh=True)
        yield afresh if situation.pending else Unasked((afresh,), (in_place,))
    elif not says_the_same(in_place.body, current.body):
        yield in_place


def _would_lose(shown: Marker, reply: Reply) -> bool:
    """Whether the new reply drops something that the log we could not download may have been the ground for."""
    decisions = reply.decisions
    if decisions.stated or any(map(decisions.withdraws, shown.values("rules"))):
        return False
    if len(decisions.targets) > len(shown.values("wrong")):
        return False
    return not set(shown.values("rules")) <= set(reply.rules) or bool(shown.values("seen") and not reply.earlier)
