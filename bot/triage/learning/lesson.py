"""Drafts a rule that passes `rules check` from one report and its answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.diagnose.authoring.check import check_rules, rules_about
from bot.diagnose.authoring.draft import Draft, draft_conditions, draft_rule
from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge, match_rule
from bot.diagnose.rules.loader import load_rules
from bot.diagnose.rules.pattern import squeeze
from bot.diagnose.rules.rule import Rule
from bot.extract import Crash
from bot.extract.identity.fingerprint import stable_fragments
from bot.report.environment.vocabulary import vocabulary
from bot.report.reading import Report
from bot.report.runtimes import runtimes_in_use
from bot.text.pattern import Pattern
from bot.text.quoting import SECRET, mask, quote
from bot.triage.config import RULES_PATH
from bot.triage.learning.focus import Focus

SHORTEST_TEXT = 12
_STATED_FIX = Pattern(
    r"(?i)(?:this (?:is|was) )?fixed (?:in|since) (?:[a-z][\w.-]* )?v?(?P<release>\d+(?:\.\d+)+(?:rc\d+)?|b\d+)"
    r"(?:,? (?:by|with|in) #(?P<pull>\d+)| \(#(?P<bracketed>\d+)\))?(?:[.,;:!]?(?:\s+|$))"
)
_TOO_LITTLE = (
    "the crash has too little to tell it from others; a stack trace or the error's own text would do, or "
    '`matching "TEXT"`'
)


class CannotLearnError(Exception):
    """Its text is fit to be posted."""


@dataclass(frozen=True, slots=True)
class Lesson:
    draft: Draft
    rule: Rule
    fingerprint: str | None  # of the crash that it was learned from

    @property
    def path(self) -> str:
        return f"{RULES_PATH}/{self.draft.id}.yml"

    def matches_in(self, report: Report) -> list[Subject]:
        subjects = (Subject.of(report, crash) for crash in report.crashes or [None])
        return [subject for subject in subjects if match_rule(self.rule, subject)]


def learn_rule(
    report: Report,
    knowledge: Knowledge,
    workaround: str,
    sources: Sequence[str] = (),
    *,
    focus: Focus | None = None,
    repo: str = "",
    fixed_in: str = "",
    title: str = "",
) -> Lesson:
    """`fixed_in` is a release or a pull request's URL. A workaround that starts with "Fixed in 1.2" gives one too."""
    focus = focus or Focus()
    crash = _chosen_crash(report, focus)
    subject, shown_facts = Subject.of(report, crash), "".join(_fact_examples(report, focus))
    if stated := _STATED_FIX.match(workaround):
        fixed_in, workaround = stated["release"], workaround[len(stated["all"]) :]
        workaround = workaround[:1].upper() + workaround[1:]
        if (pull := stated["pull"] or stated["bracketed"]) and sources:
            sources = [*sources, f"{sources[0].rpartition('/issues/')[0]}/pull/{pull}"]
    # The repository's own, whatever else the reporter runs: a fix is in one of its releases.
    runtime = next(iter(runtimes_in_use(None, repo=repo)), repo.rpartition("/")[2].lower())
    fault = _TOO_LITTLE
    for conditions, example in _candidates(crash, focus.text):
        lines = (line.rstrip().expandtabs(4) for line in mask(example).strip().split("\n"))
        draft = draft_rule(
            {**conditions, "facts": dict(focus.facts)} if focus.facts else conditions,
            example=shown_facts + "".join(f"{line}\n" for line in lines),
            runtime=runtime or next(iter(report.runtimes), "other"),
            title=title or _title(conditions, crash, focus.text),
            workaround=workaround,
            fixed_in=fixed_in,
            sources=sources,
            outranks=rules_about(subject, knowledge) if crash else (),
        )
        loaded = load_rules([("the draft", draft.yaml.encode())])
        problems = check_rules(loaded, knowledge)
        if not problems and match_rule(loaded.rules[0], subject):
            return Lesson(draft, loaded.rules[0], crash.fingerprint if crash and not focus.text else None)
        fault = f"no draft passes `rules check` ({quote(problems[0].fault)})" if problems else fault
    raise CannotLearnError(fault)


def _chosen_crash(report: Report, focus: Focus) -> Crash | None:
    if focus.text:
        if len(focus.text) < SHORTEST_TEXT or mask(focus.text) != focus.text:
            raise CannotLearnError(f"the text needs {SHORTEST_TEXT} characters, and no secret or home folder")
        holder = next((each for each in report.crashes if focus.text in squeeze(each.message)), None)
        if not holder and focus.text not in squeeze(report.text):
            raise CannotLearnError(f"the reporter's text does not hold {quote(focus.text)}")
        return holder or report.primary
    if not report.crashes:
        raise CannotLearnError('no crash was found; `/triage learn matching "TEXT" ...` learns from any text')
    if not 1 <= focus.crash <= len(report.crashes):
        raise CannotLearnError(f"there is no crash {focus.crash}; `/triage explain` lists them")
    return report.crashes[focus.crash - 1]


def _candidates(crash: Crash | None, text: str) -> Iterator[tuple[dict[str, Any], str]]:
    """Conditions and an example for them, the widest first."""
    if crash and text in squeeze(crash.message):
        masked = replace(crash, message=mask(crash.message).partition(SECRET)[0])
        for conditions in [{"message": text}] if text else draft_conditions(masked):
            yield from ((conditions, example) for example in (crash.excerpt, crash.context))
    if text:
        yield {"text": text}, text


def _fact_examples(report: Report, focus: Focus) -> Iterator[str]:
    """Lines that give the rule's example the facts that it is narrowed to."""
    for name, values in focus.facts.items():
        shown = [value for value in values if value in report.environment.values(name)]
        if not shown or name not in vocabulary():
            facts = ", ".join(f"`{fact.name}={fact.value}`" for fact in report.environment.facts) or "none"
            raise CannotLearnError(f"the report does not show {quote(f'{name}={values[0]}')}; its facts are {facts}")
        yield from (f"{example}\n\n" for example in vocabulary()[name].values[shown[0]].examples[:1])


def _title(conditions: dict[str, Any], crash: Crash | None, text: str) -> str:
    if text or not crash:
        return f"the error {quote(text, limit=100)}"
    what = " … ".join(stable_fragments(crash.message) if "message" in conditions else ()) or crash.type
    place = f" in {quote(conditions['culprit'], limit=80)}" if "culprit" in conditions else ""
    return (f"the error {quote(what, limit=100)}" if what else "a crash") + place
