from dataclasses import replace

from bot.diagnose.builtin import builtin_knowledge
from bot.report.thread import Issue
from bot.service.scan.analyst import Analyst
from bot.service.scan.summary import AnswerKind, ScanReport
from bot.triage.config import Config
from bot.triage.reply.body import GIT_HISTORY, Level, Reply
from tests.support import crashes


def test_a_lead_is_a_kind_of_answer_and_no_rule():
    analysis, report = Analyst(builtin_knowledge(), Config()).analyze(Issue(crashes.unknown_crash())), ScanReport()
    report.add(replace(analysis, reply=Reply(("This may be fixed already.",), (GIT_HISTORY,), Level.ADVICE)))
    assert (report.kinds, report.answered, report.rules) == ([AnswerKind.LEAD], 1, {})
