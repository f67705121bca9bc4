"""The wording of the one reply that an issue gets."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from bot.diagnose.diagnosis import Cause, Diagnosis
from bot.diagnose.matching.conditions import frame_name
from bot.diagnose.rules.placeholders import sentences
from bot.diagnose.rules.rule import Certainty
from bot.diagnose.rules.verdict import FixStatus, Verdict
from bot.extract import Crash
from bot.history.earlier import Earlier
from bot.report.decisions import LINKS, NO_DECISIONS, Decisions, tag
from bot.report.markers import Marker
from bot.report.reading import Report
from bot.report.runtimes import display_name
from bot.text.links import source_link
from bot.text.quoting import quote
from bot.triage.reply.advice import advice_for
from bot.triage.reply.audience import Audience

MAX_CAUSES = 3
MAX_SOURCES = 4
MAX_EVIDENCE_LINES = 8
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
_CLOSED_AS = {"not_planned": "closed as not planned"}


class Level(IntEnum):
    """How much a reply tells. Edits notify nobody, so a reply that rises to a new level is posted afresh."""

    NOTE = 0
    ADVICE = 1
    CAUSE = 2


@dataclass(frozen=True, slots=True)
class Reply:
    sections: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    level: Level = Level.NOTE
    decisions: Decisions = NO_DECISIONS
    fingerprint: str | None = None  # by which earlier issues are looked up
    error: str = ""  # the primary crash in two lines: the evidence for links that stand alone
    earlier: tuple[Earlier, ...] = ()
    links_suffice: bool = True  # for a reply, even without advice
    cited: frozenset[int] = frozenset()  # issues that the reporter knows of
    held_back: Mapping[int, str] = field(default_factory=dict)  # by crash, why its advice waits for `/triage`

    def __bool__(self) -> bool:
        """False when there is nothing useful to say."""
        linked = {each.number for each in self.earlier}
        return bool(self.sections or linked & set(self.decisions.same) or (self.links_suffice and linked - self.cited))

    def linking(self, earlier: Sequence[Earlier]) -> "Reply":
        if LINKS in self.decisions.withdrawn:
            earlier = [each for each in earlier if each.number in self.decisions.same]
        return replace(self, earlier=tuple(earlier))

    def saying(self, note: str) -> "Reply":
        return replace(self, sections=(note,))

    def body(self, level_reached: int = Level.NOTE) -> str:
        fields = {
            "level": str(int(max(self.level, level_reached))),
            "rules": ",".join(self.rules),
            "seen": ",".join(str(each.number) for each in self.earlier),
            "crash": tag(self.fingerprint) if self.earlier and self.fingerprint else "",
            "wrong": ",".join(f"{comment_id}:{target}" for comment_id, target in self.decisions.targets.items()),
        }
        parts = [*self.sections, *_seen_before(self.earlier, self.decisions, self.level is Level.CAUSE)]
        if self.earlier and self.error and not self.rules:
            parts.append(_folded("The error in this report", [_evidence([self.error])]))
        if self.earlier or self.rules:
            parts.append(_footer(self.rules))
        return f"{Marker('reply', fields)}\n" + "\n\n".join(parts)


def compose_reply(
    diagnosis: Diagnosis, decisions: Decisions = NO_DECISIONS, *, hold_back: bool = True, told: Container[str] = ()
) -> Reply:
    """`told` is what our reply has so far, rules and LINKS: what has become needless is still true, and so stays."""
    audience, primary = Audience(diagnosis), diagnosis.report.primary
    selective = hold_back and not decisions.whole_thread
    relevant = [cause for cause in diagnosis.causes if _is_relevant(cause, diagnosis.report, decisions.whole_thread)]
    untold = {cause.crash for cause in relevant if selective and cause.rule.id not in told}
    held_back = {crash: audience.held_back[crash] for crash in untold if crash in audience.held_back}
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


def withdrawal(reply: Reply) -> Reply:
    """What a reply becomes when it no longer holds. It is edited, not deleted: a missing reply means a person's no."""
    if reply.decisions.withdrawn:
        return reply.saying("A maintainer withdrew this automatic reply.")
    return reply.saying("An earlier automatic reply no longer applies to this issue.")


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
    rule, advice = cause.rule, advice_for(cause.match, report)
    openings = {**_OPENINGS, **_STATED_OPENINGS} if cause.stated else _OPENINGS
    parts = [openings[rule.certainty].format(advice.title.rstrip(".") or f"`{rule.id}`")]
    if cause.crash:
        crash = report.crashes[cause.crash]
        whose = "another error in this report" if crash.by_reporter else "an error that someone else posted here"
        name = crash.headline or (crash.culprit and crash.culprit.function) or "a stack trace"
        parts.insert(0, f"About {whose}, {quote(name, limit=100)}:")
    if cause.fix:
        parts.append(_fix_sentence(cause.fix))
    workaround = _without_upgrading(advice.workaround) if cause.fix and cause.fix.has_fix else advice.workaround
    if workaround:
        parts.append(workaround if rule.workaround_is_confirmed else _unconfirmed(workaround))

    sources = ", ".join(map(source_link, advice.sources[:MAX_SOURCES]))
    details = [advice.why, f"Sources: {sources}" if sources else "", _evidence(cause.match.evidence)]
    if any(details):
        parts.append(_folded("Why it happens, and what matched" if advice.why else "What matched", details))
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


def _seen_before(earlier: Sequence[Earlier], decisions: Decisions, explained: bool) -> list[str]:
    linked = [each for each in earlier if each.number in decisions.same]
    found = [each for each in earlier if each not in linked]
    sentences = [f"A maintainer marked this as the same crash as {_listed(linked)}."] if linked else []
    if found:
        sentences.append(f"The same error was reported in {_listed(found)}.")
        sentences += [] if linked else ["The cause there may differ." if explained else "The cause here may differ."]
    return [" ".join(sentences)] if sentences else []


def _listed(issues: Sequence[Earlier]) -> str:
    names = [f"#{each.number} ({_state(each)})" for each in issues]
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _state(issue: Earlier) -> str:
    if issue.state != "closed":
        return "open"
    return f"closed by #{issue.closed_by}" if issue.closed_by else _CLOSED_AS.get(issue.state_reason or "", "closed")


def _in_two_lines(crash: Crash) -> str:
    place = f"in {frame_name(crash.culprit)}" if crash.culprit else ""
    return "\n".join(filter(None, [crash.headline.partition("\n")[0], place]))


def _evidence(lines: Sequence[str]) -> str:
    shown = [line for entry in lines for line in entry.split("\n")[:3] if line.strip()][:MAX_EVIDENCE_LINES]
    return quote("\n".join(shown), block=True, limit=240) if shown else ""


def _folded(summary: str, parts: Sequence[str]) -> str:
    return f"<details><summary>{summary}</summary>\n\n" + "\n\n".join(filter(None, parts)) + "\n\n</details>"


def _footer(rules: Sequence[str]) -> str:
    ids = ", ".join(f"`{rule_id}`" for rule_id in rules)
    if len(rules) > 1:
        return f"<sub>Automatic reply, rules {ids}. Maintainers: `/triage wrong RULE` withdraws one.</sub>"
    return f"<sub>Automatic reply{', rule ' if ids else ''}{ids}. Maintainers: `/triage wrong` withdraws it.</sub>"
