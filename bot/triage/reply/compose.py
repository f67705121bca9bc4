"""Decides which causes a reply tells, and which wait for `/triage`."""

from collections.abc import Container, Iterable, Mapping, Sequence

from bot.diagnose.diagnosis import Cause, Diagnosis
from bot.diagnose.matching.conditions import Subject, frame_name
from bot.extract import Crash
from bot.report.decisions import LINKS, NO_DECISIONS, Decisions
from bot.report.reading import Report
from bot.triage.reply.advice import Advice, advice_for
from bot.triage.reply.audience import Audience
from bot.triage.reply.body import Level, Reply
from bot.triage.reply.section import aside, section

MAX_CAUSES = 3
MUTED = "this repository's people keep rejecting the rule"
_BESIDE = "it would pass for the answer to the primary crash"


def compose_reply(
    diagnosis: Diagnosis,
    decisions: Decisions = NO_DECISIONS,
    *,
    hold_back: bool = True,
    told: Container[str] = (),
    muted: Container[str] = (),
) -> Reply:
    """`told` is what our reply has so far, rules and LINKS: what has become needless is still true, and so stays.

    `muted` rules speak only on request. Without `hold_back`, all advice is given, as if someone had asked.
    """
    report, audience, primary = diagnosis.report, Audience(diagnosis.report), diagnosis.report.primary
    selective = hold_back and not decisions.whole_thread
    relevant = [cause for cause in diagnosis.causes if _is_relevant(cause, report, decisions.whole_thread)]
    advice = {cause.crash: _advice(cause, report, decisions.whole_thread) for cause in relevant}
    waiting = _waiting(diagnosis, relevant, advice, audience) if selective else {}
    if not decisions.whole_thread:
        waiting |= {cause.crash: MUTED for cause in relevant if cause.rule.id in muted and not cause.stated}
    held_back = {
        cause.crash: waiting[cause.crash] for cause in relevant if cause.crash in waiting and cause.rule.id not in told
    }
    causes = _one_per_rule(cause for cause in relevant if cause.crash not in held_back)[:MAX_CAUSES]
    sections: list[str] = []
    for cause in causes:
        asked = not selective or cause.stated
        if sections:
            sections.append(aside(cause, advice[cause.crash], report, asked=asked))
        else:
            with_steps = asked or cause.added or not audience.is_own_people
            sections += section(cause, advice[cause.crash], report, asked=asked, with_steps=with_steps)
    fingerprint = primary.fingerprint if primary and (decisions.whole_thread or not audience.came_late) else None
    links_in_doubt = bool(selective and fingerprint and not causes and LINKS not in told)
    return Reply(
        sections=tuple(sections),
        rules=tuple(cause.rule.id for cause in causes),
        level=max((Level.CAUSE if cause.explains else Level.ADVICE for cause in causes), default=Level.NOTE),
        decisions=decisions,
        fingerprint=fingerprint,
        error=_in_two_lines(primary) if primary else "",
        links_suffice=not links_in_doubt or audience.wants_links_alone,
        cited=audience.cited if links_in_doubt else frozenset(),
        held_back=held_back,
    )


def _advice(cause: Cause, report: Report, whole_thread: bool) -> Advice:
    crash = report.crashes[cause.crash] if report.crashes else None
    # Unasked, the step that a reporter answers with "I tried that" must not change under their comment.
    basis = report.as_opened if crash and crash.post == 0 and not whole_thread else report
    # What maintainers wrote as one text, for their own reporters, is not second-guessed.
    return advice_for(cause.match, Subject.of(basis, crash), verbatim=cause.added and not cause.rule.steps)


def _waiting(
    diagnosis: Diagnosis, causes: Sequence[Cause], advice: Mapping[int, Advice], audience: Audience
) -> dict[int, str]:
    crashes, primary = diagnosis.report.crashes, diagnosis.primary_cause
    reasons = {each.crash: reason for each in causes if (reason := audience.reason_to_wait(each, advice[each.crash]))}
    if 0 in reasons or not (primary and primary.explains):
        beside = (index for index, crash in enumerate(crashes) if index and crash.post == crashes[0].post)
        return dict.fromkeys(beside, _BESIDE) | reasons
    return reasons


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


def _in_two_lines(crash: Crash) -> str:
    place = f"in {frame_name(crash.culprit)}" if crash.culprit else ""
    return "\n".join(filter(None, [crash.headline.partition("\n")[0], place]))
