"""`/triage explain`."""

from collections.abc import Iterator, Mapping

from bot.diagnose.diagnosis import Diagnosis
from bot.diagnose.matching.conditions import Subject, frame_name
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.matching.nearest import nearest_rules
from bot.report.reading import Report
from bot.text.quoting import quote
from bot.triage.commands.command import Command, Verb
from bot.triage.commands.handler import Answer, Desk, Handler

_EXPLAINED_CRASHES = 3
_SHOWN_FRAMES = 6
_SHOWN_PROBLEMS = 10


class Explain(Handler):
    verb = Verb.EXPLAIN
    does = "shows what was read, and why the nearest rules did not match"

    def answer(self, command: Command, desk: Desk) -> Answer:
        situation = desk.situation
        parts = [*_crashes(situation.diagnosis, desk.knowledge(), situation.reply.held_back)]
        parts += [situation.reply.origin, *_surroundings(situation.diagnosis.report)]
        if unread := desk.unread_attachments()[:_SHOWN_PROBLEMS]:
            parts.append("**Attachments that were not read:** " + ", ".join(map(quote, unread)) + ".")
        if problems := "\n".join(map(str, desk.problems()[:_SHOWN_PROBLEMS])):
            parts += ["**Faults in this repository's config and rules:**", quote(problems, block=True, limit=400)]
        yield "\n\n".join(filter(None, parts))


def _crashes(diagnosis: Diagnosis, knowledge: Knowledge, held_back: Mapping[int, str]) -> Iterator[str]:
    crashes = diagnosis.report.crashes
    for index in range(len(crashes))[:_EXPLAINED_CRASHES]:
        yield from _crash(diagnosis, index, knowledge, held_back.get(index))
    yield "\n".join(
        f"- Crash {number}: {quote(crash.headline, limit=100)}"
        for number, crash in enumerate(crashes[_EXPLAINED_CRASHES:], _EXPLAINED_CRASHES + 1)
    )
    if not crashes:
        yield 'No crash was found in this thread. `/triage learn matching "TEXT" <workaround>` teaches it anyway.'


def _crash(diagnosis: Diagnosis, index: int, knowledge: Knowledge, held_back: str | None) -> Iterator[str]:
    crash = diagnosis.report.crashes[index]
    subject = Subject.of(diagnosis.report, crash)
    whose = "the reporter's" if crash.by_reporter else "someone else's"
    yield f"**{f'Crash {index + 1}' if index else 'Primary crash'}** ({whose}, read as `{crash.format}`)"
    frames = [f"  at {frame_name(frame)}" for frame in crash.frames[:_SHOWN_FRAMES]]
    yield quote("\n".join([*crash.headline.split("\n")[:3], *frames]), block=True)
    made_of = " at ".join(quote(part, limit=100) for part in crash.fingerprint_parts if part)
    lines = [
        f"Culprit: {quote(frame_name(crash.culprit)) if crash.culprit else 'none'}",
        f"Fingerprint: {quote(crash.fingerprint)}, of {made_of}"
        if crash.fingerprint
        else "Fingerprint: none, as there is too little to tell",
    ]
    if crash.location:
        lines.append(f"Location: {quote(f'{crash.location.file}:{crash.location.line}')}")
    cause = next((cause for cause in diagnosis.causes if cause.crash == index), None)
    if cause:
        lines.append(f"Rule: `{cause.rule.id}` ({'stated by a maintainer' if cause.stated else cause.rule.certainty})")
    if held_back:
        lines.append(f"Its advice is held back until `/triage` asks for it, because {held_back}")
    for match in knowledge.matches(subject)[:3]:
        if not cause or match.rule.id != cause.rule.id:
            fate = "a maintainer withdrew it" if match.rule.id in diagnosis.corrected else "another rule ranks higher"
            lines.append(f"`{match.rule.id}` matches, but {fate}")
    near = nearest_rules(knowledge, subject)
    lines += [f"`{miss.rule.id}` does not match: {quote(miss.reason)}" for miss in near]
    yield "\n".join(f"- {line}" for line in lines + ([] if cause or near else ["No rule comes close"]))


def _surroundings(report: Report) -> Iterator[str]:
    versions = (f"{runtime} {' or '.join(named[:3])}" for runtime, named in report.versions.items())
    yield "**Versions:** " + (", ".join(quote(each) for each in versions) or "none found") + "."
    yield "**Environment:**\n" + "\n".join(
        f"- `{fact.name}={fact.value}`" + (f", from {quote(fact.evidence, limit=100)}" if fact.evidence else "")
        for fact in report.environment.facts
    )
