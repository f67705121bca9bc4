"""Works out what an issue should look like: its diagnosis, reply, labels and assignees."""

from dataclasses import replace

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.knowledge import Knowledge
from bot.github.auth import ACTIONS_LOGIN
from bot.report.decisions import Decisions
from bot.report.markers import our_comments
from bot.report.thread import Issue
from bot.service.issue.attachments import FullReport
from bot.service.issue.seen_before import seen_before
from bot.service.workspace import Workspace
from bot.triage.commands import ask as asking
from bot.triage.commands.replay import Order, told_in
from bot.triage.labels import wanted_labels
from bot.triage.plan import Situation
from bot.triage.reply.compose import compose_reply


def may_need_work(issue: Issue, full: FullReport) -> bool:
    """False where no config could change anything, so that it is not requested."""
    return bool(full.report.crashes or issue.labels or issue.comments or asking.says_it_crashed(full.report))


def assess(
    space: Workspace, issue: Issue, full: FullReport, orders: list[Order], decisions: Decisions, *, idle: bool
) -> Situation:
    report, config = full.report, space.custom.config
    diagnosis = diagnose(report, space.custom.knowledge if report.crashes or orders else Knowledge(), decisions)
    told = [part for _, marker in our_comments(issue.comments, space.login, "reply") for part in told_in(marker)]
    situation = Situation(
        issue=issue,
        login=space.login,
        config=config,
        diagnosis=diagnosis,
        decisions=decisions,
        reply=compose_reply(diagnosis, decisions, hold_back=config.hold_back, told=told),
        labels=wanted_labels(diagnosis, config),
        pending=tuple(order for order in orders if order.pending),
        idle=idle,
        config_is_broken=space.custom.config_is_broken,
        attachment_failed=bool(full.unread),
        login_is_shared=space.login == ACTIONS_LOGIN,
    )
    if not situation.may_act or decisions.ignored:
        return situation
    reply = situation.reply.linking(seen_before(space, issue, situation.reply))
    if config.ask and not (reply or full.unread or decisions.withdrawn) and (topic := asking.missing(report)):
        reply = reply.saying(asking.request(topic, report))
    return replace(situation, reply=reply)
