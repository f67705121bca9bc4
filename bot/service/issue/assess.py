"""Works out what an issue should look like: its diagnosis, reply, labels and assignees."""

from dataclasses import replace

from bot.diagnose.rules.rule import Certainty
from bot.github.auth import ACTIONS_LOGIN
from bot.history.records import make_record
from bot.report.decisions import Decisions
from bot.report.thread import Issue
from bot.service.issue.attachments import FullReport
from bot.service.issue.reception import muted_rules
from bot.service.issue.same_crash import diagnose_with_same, index_named
from bot.service.issue.seen_before import recall
from bot.service.workspace import Workspace
from bot.source.git import time_limit
from bot.source.model import NO_PROVENANCE
from bot.triage.asking.requests import missing, own_questions, request, says_it_crashed
from bot.triage.asking.waiting import awaits_answer, said_so_far
from bot.triage.commands.command import Verb
from bot.triage.commands.replay import Order, told_in
from bot.triage.commands.verbs.ask import asks_something
from bot.triage.labels import wanted_labels, with_fix
from bot.triage.reply.body import Reply
from bot.triage.reply.compose import compose_reply
from bot.triage.routing import route
from bot.triage.situation import Situation

GIT_SECONDS = 28  # for the fetch and all questions together


def may_need_work(space: Workspace, issue: Issue, full: FullReport) -> bool:
    """False where no config could change anything, so that it is not requested."""
    if full.report.crashes or issue.labels or issue.comments or says_it_crashed(full.report):
        return True
    return any(conditions.text for rule in space.custom.own_rules.rules for conditions in rule.match)


def assess(
    space: Workspace, issue: Issue, full: FullReport, orders: list[Order], decisions: Decisions, *, idle: bool
) -> Situation:
    if decisions.same and not decisions.ignored:
        just_named = any(order.pending and order.has(Verb.SAME, Verb.DUPLICATE) for order in orders)
        index_named(space, decisions.same, just_named=just_named)
    situation = Situation(
        issue=issue,
        login=space.login,
        config=space.custom.config,
        diagnosis=diagnose_with_same(space, full.report, decisions),
        decisions=decisions,
        reply=Reply(decisions=decisions),
        pending=tuple(order for order in orders if order.pending),
        idle=idle,
        config_is_broken=space.custom.config_is_broken,
        attachment_failed=bool(full.unread),
        login_is_shared=space.login == ACTIONS_LOGIN,
    )
    if not (situation.may_act or situation.pending) or decisions.ignored:
        return situation
    with time_limit(GIT_SECONDS):
        return _with_questions(_with_findings(space, situation))


def _with_findings(space: Workspace, situation: Situation) -> Situation:
    """From the rules, the git history and the earlier issues."""
    issue, config, diagnosis, decisions = situation.issue, situation.config, situation.diagnosis, situation.decisions
    report, cause = diagnosis.report, diagnosis.primary_cause
    if not (report.crashes or cause or decisions.same or decisions.fixed):
        return situation
    told = [part for _, marker in situation.replies for part in told_in(marker)]
    muted = muted_rules(space, config.trusted_rules).keys() - told
    reply = compose_reply(diagnosis, decisions, hold_back=config.hold_back, told=told, muted=muted)
    # As things stood when it was reported, so that the reply does not change with time. `/triage` asks about today.
    before = None if decisions.whole_thread else issue.created_at
    provenance = space.source.inquire(report, before=before, repo=issue.repo) if space.source else NO_PROVENANCE
    reply = reply.with_source(provenance, f"{space.settings.server_url}/{space.repo.name}", cause, muted)
    found = recall(
        space,
        make_record(issue, report, decisions),
        symptom=bool(cause and cause.rule.certainty is Certainty.SYMPTOM),
        source=space.source,
        by_crash=reply.fingerprint is not None,
    )
    reply = reply.with_past(found, has_fix=bool(cause and cause.fix and not decisions.fixed))
    component = route(report, config.components, provenance.origin)
    labels = with_fix(wanted_labels(diagnosis, config, component), reply.fixed, config.labels)
    return replace(situation, reply=reply, labels=labels, assignees=component.assignees if component and labels else ())


def _with_questions(situation: Situation) -> Situation:
    issue, config, report, reply = situation.issue, situation.config, situation.diagnosis.report, situation.reply
    if config.ask and not (situation.attachment_failed or situation.decisions.withdrawn):
        names = own_questions(report, config.questions)[:2] or ([] if reply else [*filter(None, [missing(report)])])
        if names:
            asked = next(
                (each for _, marker in situation.replies for each in marker.values("asked")), said_so_far(issue)
            )
            question = "\n\n".join(request(name, report, config.questions) for name in names)
            reply = replace(reply, question=question, asked=asked)
    asks_now = any(asks_something(order.commands, report, config) for order in situation.pending)
    waiting = [config.labels.needs_info] if asks_now or awaits_answer(issue, situation.login) else []
    return replace(situation, reply=reply, labels=(*situation.labels, *waiting))
