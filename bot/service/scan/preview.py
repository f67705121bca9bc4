"""What the page says about a pasted log: the bot's reply, and what the visitor can do next."""

from dataclasses import dataclass, replace

from bot.diagnose.diagnosis import diagnose
from bot.diagnose.rules.rule import Rule
from bot.extract import Crash
from bot.report.environment.vocabulary import lead_for
from bot.report.reading import Report, read_thread
from bot.report.runtimes import display_name
from bot.report.thread import Issue
from bot.service.scan.rule_search import MAX_QUERY, knowledge, search_rules
from bot.triage.asking.requests import best_request, request
from bot.triage.config import Config
from bot.triage.labels import wanted_labels
from bot.triage.reply.compose import compose_reply

MAX_RELATED = 3
_SYSTEMS = ("android", "ios", "macos", "windows")


@dataclass(frozen=True, slots=True)
class Preview:
    crashes: tuple[tuple[Crash, Rule | None], ...]  # the primary first
    versions: tuple[str, ...]
    labels: tuple[str, ...]
    reply: str | None
    held_back: str | None  # why, on an issue, this reply would wait for `/triage`
    request: str | None  # what else would help, and how to get it
    recipes: dict[str, str]  # the same for other systems, where the log names none
    related: tuple[Rule, ...]  # in place of a reply


def preview(log: str) -> Preview:
    report = read_thread(Issue(log))
    diagnosis = diagnose(report, knowledge())
    rules = {cause.crash: cause.rule for cause in diagnosis.causes}
    reply, unasked = compose_reply(diagnosis, hold_back=False), compose_reply(diagnosis)
    wanted = best_request(report, {})
    return Preview(
        crashes=tuple((crash, rules.get(index)) for index, crash in enumerate(report.crashes)),
        versions=tuple(f"{display_name(name)} {named[0]}" for name, named in report.versions.items() if named),
        labels=wanted_labels(diagnosis, Config()),
        reply=reply.body() if reply else None,
        held_back=None if unasked else next(iter(unasked.held_back.values()), None),
        request=request(wanted, report, {}) if wanted else None,
        recipes=_recipes(wanted, report) if wanted and not report.environment.values("os") else {},
        related=() if reply else _related(report, log),
    )


def _recipes(name: str, report: Report) -> dict[str, str]:
    usual = request(name, report, {})
    texts = {each: request(name, replace(report, text=f"OS: {each}"), {}) for each in _SYSTEMS}
    unknown = request(name, replace(report, text=""), {})
    return {
        lead_for("os", system): text.partition("** ")[2]
        for system, text in texts.items()
        if text not in (usual, unknown)
    }


def _related(report: Report, log: str) -> tuple[Rule, ...]:
    """A signal's name alone would bring up every rule that has it in an example."""
    if crash := report.primary:
        return tuple(search_rules(crash.message)[:MAX_RELATED]) if crash.fingerprint and crash.message else ()
    return tuple(search_rules(log)[:MAX_RELATED]) if len(log) <= MAX_QUERY else ()
