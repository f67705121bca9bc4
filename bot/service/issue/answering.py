"""Plans the part of a command that happens once: its answer, its pull request, and our receipt."""

from collections.abc import Iterator, Sequence

from bot.github.repository import Role
from bot.report.markers import our_comments
from bot.service.workspace import Workspace
from bot.triage.commands import answers
from bot.triage.commands import ask as asking
from bot.triage.commands import learn as learning
from bot.triage.commands.parsing import Command, Mistake, Verb
from bot.triage.commands.replay import Order
from bot.triage.config import Mode
from bot.triage.plan import Situation
from bot.triage.writes import OpenPullRequest, PostAnswer, React, Write


def answer(space: Workspace, situation: Situation, order: Order, unread: Sequence[str]) -> Iterator[Write]:
    posted = our_comments(situation.issue.comments, space.login, "answer")
    if not any(order.comment.id in marker.numbers("command") for _, marker in posted):
        texts = [text for command in order.commands if (text := _text(space, situation, order, command, unread))]
        if texts:
            yield PostAnswer(order.comment.id, tuple(texts))
    understood = not any(isinstance(command, Mistake) for command in order.commands)
    yield React("+1" if understood else "confused", order.comment.id)


def _text(
    space: Workspace, situation: Situation, order: Order, command: Command | Mistake, unread: Sequence[str]
) -> str | OpenPullRequest | None:
    if isinstance(command, Mistake):
        return command.answer
    diagnosis = situation.diagnosis
    match command.verb:
        case Verb.HELP:
            return answers.HELP
        case Verb.EXPLAIN:
            custom = space.custom
            return answers.explanation(diagnosis, custom.knowledge, custom.problems, unread, situation.reply.held_back)
        case Verb.ASK:
            return asking.request(command.argument or asking.missing(diagnosis.report) or "trace", diagnosis.report)
        case Verb.LEARN:
            return _learn(space, situation, order, command.argument)
        case Verb.AS | Verb.SAME if situation.decisions.ignored:
            return answers.IGNORED
        case Verb.LOOK if not (situation.reply or situation.decisions.ignored):
            return answers.nothing_found(diagnosis)
    return None


def _learn(space: Workspace, situation: Situation, order: Order, argument: str) -> str | OpenPullRequest:
    issue, report = situation.issue, situation.diagnosis.report
    try:
        workaround, source = learning.find_workaround(argument, order.comment, issue)
        lesson = learning.learn_rule(report, space.custom.knowledge, workaround, [*filter(None, (issue.url, source))])
    except learning.CannotLearnError as error:
        return f"No rule was drafted: {error}."
    past = (record for record in space.index.records() if record.number != issue.number)
    backtest = learning.backtest_report(lesson, report.crashes[0].fingerprint, past, space.state.index_is_complete)
    if situation.config.mode is Mode.DRY_RUN:
        return learning.rule_to_paste(lesson, "A dry run opens no pull request", backtest)
    if space.repo.role(order.comment.author) < Role.WRITE:
        return learning.rule_to_paste(lesson, "Opening a pull request this way takes write access", backtest)
    return OpenPullRequest(
        branch=f"dejacrash/{lesson.draft.id}-{order.comment.id}",
        path=lesson.path,
        content=lesson.draft.yaml,
        title=f"Add crash rule {lesson.draft.id}",
        body=learning.pull_request_body(lesson, issue.number or 0, backtest),
        if_opened=f"adds the rule `{lesson.draft.id}` for this crash. {backtest}",
        if_refused=learning.rule_to_paste(lesson, "GitHub did not let the bot open a pull request", backtest),
    )
