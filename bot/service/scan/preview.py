"""What the pages show: the analysis of a pasted log, and the built-in rules."""

import threading
from dataclasses import dataclass
from functools import cache

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.loader import builtin_knowledge
from bot.diagnose.rules.rule import Rule
from bot.extract import Crash
from bot.report.reading import read_thread
from bot.report.runtimes import display_name
from bot.report.thread import Issue
from bot.triage.config import Config
from bot.triage.labels import wanted_labels
from bot.triage.reply.compose import compose_reply

_loading = threading.Lock()


@dataclass(frozen=True, slots=True)
class Preview:
    crashes: tuple[tuple[Crash, Rule | None], ...]  # the primary first
    versions: tuple[str, ...]
    labels: tuple[str, ...]
    reply: str | None


def knowledge() -> Knowledge:
    """Loaded at first use, and once: a server whose pages nobody visits never pays for it."""
    with _loading:
        return builtin_knowledge()


def preview(log: str) -> Preview:
    report = read_thread(Issue(log))
    diagnosis = diagnose(report, knowledge())
    rules, reply = {cause.crash: cause.rule for cause in diagnosis.causes}, compose_reply(diagnosis)
    return Preview(
        crashes=tuple((crash, rules.get(index)) for index, crash in enumerate(report.crashes)),
        versions=tuple(f"{display_name(name)} {named[0]}" for name, named in report.versions.items() if named),
        labels=wanted_labels(diagnosis, Config()),
        reply=reply.body() if reply else None,
    )


def search_rules(query: str) -> list[Rule]:
    """The rules that hold every word of the query, those that have them in their name first."""
    words = query.casefold().split()
    found = [(name, rule) for rule, name, text in _searchable() if all(word in text for word in words)]
    return [rule for name, rule in sorted(found, key=lambda each: -sum(word in each[0] for word in words))]


@cache
def _searchable() -> list[tuple[Rule, str, str]]:
    entries = []
    for rule in sorted(knowledge().rules.values(), key=lambda rule: (rule.runtime, rule.id)):
        name = f"{rule.id} {rule.title} {display_name(rule.runtime)}"
        patterns = (str(pattern) for conditions in rule.match for pattern in conditions.patterns)
        text = [name, rule.certainty, rule.cause or "", rule.workaround or "", *patterns, *rule.examples]
        entries.append((rule, name.casefold(), " ".join(text).casefold()))
    return entries
