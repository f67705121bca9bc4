"""`/triage learn`."""

from dataclasses import replace

from bot.report.decisions import Decisions
from bot.triage.commands.command import Command, Mistake, Verb
from bot.triage.commands.handler import Answer, Desk, Handler, Words
from bot.triage.config import Mode
from bot.triage.learning.focus import read_focus
from bot.triage.learning.lesson import CannotLearnError, learn_rule
from bot.triage.learning.proposal import backtest_report, pull_request_body, rule_to_paste
from bot.triage.learning.workaround import find_workaround
from bot.triage.writes import OpenPullRequest


class Learn(Handler):
    verb = Verb.LEARN
    usage = "[workaround or comment link]"
    does = "opens a pull request with a rule for this crash and that workaround"

    def parse(self, words: Words) -> Command | Mistake:
        return Command(self.verb, f"{words.line}\n{words.below}".strip())

    def decide(self, before: Decisions, command: Command) -> Decisions:
        return replace(before, taught=True)

    def answer(self, command: Command, desk: Desk) -> Answer:
        issue, report = desk.situation.issue, desk.situation.diagnosis.report
        try:
            focus, rest = read_focus(command.argument)
            workaround, source = find_workaround(rest, desk.comment, issue)
            sources = [*filter(None, (issue.url, source))]
            lesson = learn_rule(report, desk.knowledge(), workaround, sources, focus=focus, repo=issue.repo)
        except CannotLearnError as error:
            yield Mistake(f"No rule was drafted: {error}.")
            return
        backtest = backtest_report(lesson, desk.other_reports(), desk.index_is_complete())
        if desk.situation.config.mode is Mode.DRY_RUN:
            yield rule_to_paste(lesson, "A dry run opens no pull request", backtest)
        elif not desk.author_may_write():
            yield rule_to_paste(lesson, "Opening a pull request this way takes write access", backtest)
        else:
            yield OpenPullRequest(
                branch=f"dejacrash/{lesson.draft.id}-{desk.comment.id}",
                path=lesson.path,
                content=lesson.draft.yaml,
                title=f"Add crash rule {lesson.draft.id}",
                body=pull_request_body(lesson, issue.number or 0, backtest),
                if_opened=f"adds the rule `{lesson.draft.id}` for this crash. {backtest}",
                if_refused=rule_to_paste(lesson, "GitHub did not let the bot open a pull request", backtest),
            )
