"""What the built-in rules say to a report, without anything unfolded."""

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.diagnosis import diagnose
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.triage.reply.compose import compose_reply


def shown(repo, setting, log, title="It fails"):
    issue = Issue(f"{setting}\n\n```\n{log}\n```", repo=repo, title=title)
    body = compose_reply(diagnose(read_thread(issue), builtin_knowledge())).body()
    return body.partition("-->")[2].partition("<details>")[0].strip()
