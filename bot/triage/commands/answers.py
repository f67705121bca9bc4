"""The wording of answers to commands."""

from collections.abc import Iterator, Mapping, Sequence

from bot.diagnose.diagnosis import Diagnosis
from bot.diagnose.matching.conditions import Subject, frame_name
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.matching.nearest import nearest_rules
from bot.diagnose.rules.documents import Problem
from bot.report.markers import Marker
from bot.text.quoting import quote

MAX_ANSWER_CHARACTERS = 60_000  # GitHub takes 65,536
_EXPLAINED_CRASHES = 3
_SHOWN_FRAMES = 6
_SHOWN_PROBLEMS = 10

HELP = """\
People with the triage role or above can start a line with one of these:

| Command | Does |
|---|---|
| `/triage` | looks at the whole thread now and replies; undoes `ignore` |
| `/triage explain` | shows what was extracted, and why the nearest rules did not match |
| `/triage wrong [id]` | withdraws the cause from this issue for good |
| `/triage as <id>` | states a cause that was missed |
| `/triage same #N` | says that this is the crash of issue N |
| `/triage learn [comment link or text]` | opens a pull request with a rule for this crash and that workaround |
| `/triage ask [trace, symbols or versions]` | asks the reporter for it, with a recipe |
| `/triage ignore` | removes the reply and the bot's labels, and stays away |
| `/triage help` | shows this list |"""

IGNORED = "This issue is ignored. `/triage` undoes that."


def answer_body(command_id: int, answers: Sequence[str]) -> str:
    kept, size = [], 0
    for answer in answers:
        size += len(answer)
        # Whole answers only: a cut could leave a fence open.
        kept.append(answer if size < MAX_ANSWER_CHARACTERS else "One answer is too long to post.")
    return f"{Marker('answer', {'command': str(command_id)})}\n" + "\n\n---\n\n".join(kept)


def nothing_found(diagnosis: Diagnosis) -> str:
    if diagnosis.report.primary is None:
        return "No crash was found in this thread. `/triage ask` asks the reporter for a trace."
    if diagnosis.corrected:
        return "The only known cause that matches was withdrawn here. `/triage as <id>` states a cause."
    return (
        "This crash matches no known cause, and no earlier issue has it. `/triage explain` shows what was read, "
        "and `/triage learn <workaround>` teaches the answer."
    )


def explanation(
    diagnosis: Diagnosis,
    knowledge: Knowledge,
    problems: Sequence[Problem],
    unread: Sequence[str] = (),
    held_back: Mapping[int, str] | None = None,
) -> str:
    report = diagnosis.report
    parts = [
        part
        for index in range(len(report.crashes))[:_EXPLAINED_CRASHES]
        for part in _crash(diagnosis, index, knowledge, (held_back or {}).get(index))
    ]
    if (more := len(report.crashes) - _EXPLAINED_CRASHES) > 0:
        parts.append(f"Not shown: {more} more.")
    if not report.crashes:
        parts.append("No crash was found in this thread.")
    versions = (f"{runtime} {' or '.join(named[:3])}" for runtime, named in report.versions.items())
    parts.append("**Versions:** " + (", ".join(quote(each) for each in versions) or "none found") + ".")
    if unread:
        parts.append("**Attachments that were not read:** " + ", ".join(map(quote, unread[:_SHOWN_PROBLEMS])) + ".")
    if problems:
        lines = "\n".join(map(str, problems[:_SHOWN_PROBLEMS]))
        parts += ["**Faults in this repository's config and rules:**", quote(lines, block=True, limit=400)]
    return "\n\n".join(parts)


def _crash(diagnosis: Diagnosis, index: int, knowledge: Knowledge, held_back: str | None) -> Iterator[str]:
    crash = diagnosis.report.crashes[index]
    subject = Subject(crash, diagnosis.report.text)
    whose = "the reporter's" if crash.by_reporter else "someone else's"
    yield f"**{'Other' if index else 'Primary'} crash** ({whose}, read as `{crash.format}`)"
    frames = [f"  at {frame_name(frame)}" for frame in crash.frames[:_SHOWN_FRAMES]]
    yield quote("\n".join([*crash.headline.split("\n")[:3], *frames]), block=True)
    lines = [
        f"Culprit: {quote(frame_name(crash.culprit)) if crash.culprit else 'none'}",
        f"Fingerprint: {quote(crash.fingerprint) if crash.fingerprint else 'none, as there is too little to tell'}",
    ]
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
