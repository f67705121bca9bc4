"""Runs rules against their own examples and counterexamples."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from bot.diagnose.matching.conditions import NO_CRASH, Subject
from bot.diagnose.matching.knowledge import Knowledge, match_rule
from bot.diagnose.matching.nearest import why_not
from bot.diagnose.rules.documents import Document, Problem
from bot.diagnose.rules.loader import LoadedRules
from bot.diagnose.rules.rule import Rule, Variant
from bot.diagnose.rules.schema import did_you_mean
from bot.report.reading import Report, read_thread
from bot.report.thread import Issue


def check_rules(loaded: LoadedRules, base: Knowledge) -> list[Problem]:
    knowledge = base.extended(loaded.rules)
    problems = list(loaded.problems)
    for rule in loaded.rules:
        problems += check_rule(rule, loaded.documents[rule.id], knowledge)
    return problems + list(_taken_examples(loaded, base, knowledge))


def check_rule(rule: Rule, document: Document, knowledge: Knowledge) -> Iterator[Problem]:
    for index, other in enumerate(rule.outranks):
        if other not in knowledge.rules:
            fault = f"`outranks` names no rule: `{other}`{did_you_mean(other, knowledge.rules)}"
            yield document.problem(("outranks", index), fault)
        elif rule.id in knowledge.rules[other].outranks:
            yield document.problem(("outranks", index), f"this rule and `{other}` outrank each other")
    for index, log in enumerate(rule.examples):
        if example_fault := _example_fault(rule, log, knowledge):
            yield document.problem(("examples", index), f"example {index + 1} {example_fault}")
    for position, variant in enumerate(rule.variants):
        for index, log in enumerate(variant.examples):
            if example_fault := _example_fault(rule, log, knowledge, variant):
                location = ("variants", position, "examples", index)
                yield document.problem(location, f"example {index + 1} of variant {position + 1} {example_fault}")
    for index, log in enumerate(rule.counterexamples):
        if any(match_rule(rule, subject) for subject in _subjects(log)):
            yield document.problem(("counterexamples", index), f"counterexample {index + 1} matches")


def rules_about(subject: Subject, knowledge: Knowledge) -> list[str]:
    """The rules that match this crash, or that have it as an example: a new rule for it must outrank them."""
    ids = {match.rule.id for match in knowledge.matches(subject)}
    for rule in knowledge.rules.values():
        if subject.crash.fingerprint and any(
            each.crash.fingerprint == subject.crash.fingerprint for log in rule.examples for each in _subjects(log)[:1]
        ):
            ids.add(rule.id)
    return sorted(ids)


def share_an_example(one: Rule, other: Rule) -> bool:
    """Whether either matches an example of the other, so that together they may fail the check."""
    return any(
        match_rule(rule, _subjects(log)[0])
        for rule, owner in ((one, other), (other, one))
        for log in (*owner.examples, *(log for variant in owner.variants for log in variant.examples))
    )


def example_report(example: str) -> Report:
    """An example is an issue's body, after optional `Repository:` and `Title:` lines."""
    head = {}
    while example.startswith(("Repository: ", "Title: ")):
        line, _, example = example.partition("\n")
        key, _, head[key] = line.partition(": ")
    report = read_thread(Issue(example, repo=head.get("Repository", ""), title=head.get("Title", "")))
    return replace(report, text=report.text.removeprefix("\n\n"))


@lru_cache(maxsize=4096)  # every draft is tried on all the built-in examples
def _subjects(log: str) -> tuple[Subject, ...]:
    report = example_report(log)
    return tuple(Subject.of(report, crash) for crash in report.crashes or [None])


def _example_fault(rule: Rule, log: str, knowledge: Knowledge, variant: Variant | None = None) -> str | None:
    primary = _subjects(log)[0]
    if primary.crash is NO_CRASH and not any(conditions.text for conditions in rule.match):
        return "holds no crash that can be read"
    if not match_rule(rule, primary):
        return f"does not match: {why_not(rule, primary)} (its crash is {primary.crash.headline[:120]!r})"
    best = knowledge.best_match(primary)
    if best and best.rule.id != rule.id:
        if knowledge.is_last_resort(rule.id) and not knowledge.is_last_resort(best.rule.id):
            return None
        return f"is taken by `{best.rule.id}`; narrow that rule, or list it under `outranks`"
    if variant and best and best.variant is not variant:
        return "gets an earlier variant" if best.variant else "does not meet its `when`"
    return None


def _taken_examples(loaded: LoadedRules, base: Knowledge, knowledge: Knowledge) -> Iterator[Problem]:
    """A new rule is preferred to a built-in one, so it must say so before it takes that one's crashes."""
    added = Knowledge().extended(loaded.rules)  # far quicker to ask than all the rules
    for other in base.rules.values():
        if other.id in loaded.documents or base.is_last_resort(other.id):
            continue
        primaries = (subject for log in other.examples for subject in _subjects(log)[:1] if added.matches(subject))
        takers = {match.rule.id for subject in primaries if (match := knowledge.best_match(subject))}
        for rule_id in sorted(takers & loaded.documents.keys()):
            if other.id not in knowledge.rules[rule_id].outranks:
                fault = f"takes an example of `{other.id}`; narrow this rule, or list that one under `outranks`"
                yield loaded.documents[rule_id].problem(("match",), fault)
