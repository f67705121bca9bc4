"""What a reply says about causes."""

import re
from collections.abc import Container, Iterable

from bot.diagnose.diagnosis import Cause, Diagnosis
from bot.diagnose.matching.conditions import Subject, frame_name
from bot.diagnose.rules.placeholders import sentences
from bot.diagnose.rules.rule import Certainty
from bot.diagnose.rules.verdict import FixStatus, Verdict
from bot.extract import Crash
from bot.report.decisions import LINKS, NO_DECISIONS, Decisions
from bot.report.reading import Report
from bot.report.runtimes import display_name
from bot.text.links import source_link
from bot.text.quoting import quote
from bot.triage.reply.advice import Fit, advice_for
from bot.triage.reply.audience import Audience
from bot.triage.reply.body import Level, Reply, evidence, folded

MAX_CAUSES = 3
MAX_SOURCES = 4

_OPENINGS = {
    Certainty.CONFIRMED: "**This looks like a known crash: {}.**",
    Certainty.SUSPECTED: "**This resembles a known crash, whose cause is suspected but not confirmed:** {}.",
    Certainty.UNKNOWN: "**This error has been reported before, and its cause is not known:** {}.",
    Certainty.SYMPTOM: "**This is a known error with more than one possible cause:** {}.",
}
_STATED_OPENINGS = {
    Certainty.CONFIRMED: "**A maintainer identified this as a known crash: {}.**",
    Certainty.SUSPECTED: "**A maintainer identified this as a known crash, whose cause is suspected:** {}.",
}
_ADVISES_UPGRADE = re.compile(r"(?i)\bupgrad(?:e|ing)\b|\bupdate to\b")


def compose_reply(
    diagnosis: Diagnosis,
    decisions: Decisions = NO_DECISIONS,
    *,
    hold_back: bool = True,
    told: Container[str] = (),
    muted: Container[str] = (),
) -> Reply:
    """`told` is what our reply has so far, rules and LINKS: what has become needless is still true, and so stays."""
    audience, primary = Audience(diagnosis), diagnosis.report.primary
    selective = hold_back and not decisions.whole_thread
    relevant = [cause for cause in diagnosis.causes if _is_relevant(cause, diagnosis.report, decisions.whole_thread)]
    untold = {cause.crash for cause in relevant if selective and cause.rule.id not in told}
    held_back = {crash: audience.held_back[crash] for crash in untold if crash in audience.held_back}
    rejected = (cause for cause in relevant if cause.rule.id in muted and not (cause.stated or decisions.whole_thread))
    held_back |= {cause.crash: "this repository's people keep rejecting the rule" for cause in rejected}
    causes = _one_per_rule(cause for cause in relevant if cause.crash not in held_back)[:MAX_CAUSES]
    fingerprint = primary.fingerprint if primary and (decisions.whole_thread or not audience.came_late) else None
    links_in_doubt = bool(selective and fingerprint and not causes and LINKS not in told)
    return Reply(
        sections=tuple(part for cause in causes for part in _section(cause, diagnosis.report)),
        rules=tuple(cause.rule.id for cause in causes),
        level=max((Level.CAUSE if cause.explains else Level.ADVICE for cause in causes), default=Level.NOTE),
        decisions=decisions,
        fingerprint=fingerprint,
        error=_in_two_lines(primary) if primary else "",
        links_suffice=not links_in_doubt or audience.wants_links_alone,
        cited=audience.cited if links_in_doubt else frozenset(),
        held_back=held_back,
    )


def _is_relevant(cause: Cause, report: Report, whole_thread: bool) -> bool:
    if cause.crash == 0:
        return True
    crash = report.crashes[cause.crash]
    # A symptom beside the primary crash is usually its aftermath.
    return (cause.explains or crash.post != report.crashes[0].post) and (crash.by_reporter or whole_thread)


def _one_per_rule(causes: Iterable[Cause]) -> list[Cause]:
    by_rule: dict[str, Cause] = {}
    for cause in causes:
        by_rule.setdefault(cause.rule.id, cause)
    return list(by_rule.values())


def _section(cause: Cause, report: Report) -> list[str]:
    rule, advice = (
        cause.rule,
        advice_for(
            cause.match, Subject.of(report, report.crashes[cause.crash] if report.crashes else Crash("", "", ""))
        ),
    )
    openings = {**_OPENINGS, **_STATED_OPENINGS} if cause.stated else _OPENINGS
    parts = [openings[rule.certainty].format(advice.title.rstrip(".") or f"`{rule.id}`")]
    if cause.crash:
        crash = report.crashes[cause.crash]
        whose = "another error in this report" if crash.by_reporter else "an error that someone else posted here"
        name = crash.headline or (crash.culprit and crash.culprit.function) or "a stack trace"
        parts.insert(0, f"About {whose}, {quote(name, limit=100)}:")
    if cause.fix:
        parts.append(_fix_sentence(cause.fix))
    workaround = next(iter(advice.texts(Fit.FITS) or advice.texts(Fit.GENERIC)), "")
    workaround = _without_upgrading(workaround) if cause.fix and cause.fix.has_fix else workaround
    if workaround:
        parts.append(workaround if rule.workaround_is_confirmed else _unconfirmed(workaround))

    sources = ", ".join(map(source_link, advice.sources[:MAX_SOURCES]))
    details = [advice.why, f"Sources: {sources}" if sources else "", evidence(cause.match.evidence)]
    if any(details):
        parts.append(folded("Why it happens, and what matched" if advice.why else "What matched", details))
    return parts


def _fix_sentence(fix: FixStatus) -> str:
    name = display_name(fix.runtime)
    if not fix.released:
        return f"A fix has been merged in {source_link(fix.fix)}, but no {name} release is known to have it yet."
    if fix.verdict is Verdict.UPGRADE:
        return f"It is fixed in {name} {fix.fix}, and this report names {fix.installed}, so upgrade."
    if fix.has_fix:
        outcome = "a regression" if fix.verdict is Verdict.REGRESSION else "a different problem"
        return f"It was fixed in {name} {fix.fix}, but this report names {fix.installed}, so this may be {outcome}."
    return f"It is fixed in {name} {fix.fix}. Check whether the version that you run has that fix."


def _without_upgrading(workaround: str) -> str:
    """Someone who has the fix must not be told to get it, even by a repository's own rule."""
    return "".join(part for part in sentences(workaround) if not _ADVISES_UPGRADE.search(part)).strip()


def _unconfirmed(workaround: str) -> str:
    separator = " " if workaround[0].isalnum() and "\n" not in workaround else "\n\n"
    return f"Worth trying, though nobody has confirmed it:{separator}{workaround}"


def _in_two_lines(crash: Crash) -> str:
    place = f"in {frame_name(crash.culprit)}" if crash.culprit else ""
    return "\n".join(filter(None, [crash.headline.partition("\n")[0], place]))
