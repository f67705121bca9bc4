"""A set of rules, and the one among them that best explains a crash."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from bot.diagnose.matching.conditions import Subject, Trial, satisfied
from bot.diagnose.matching.prefilter import Prefilter
from bot.diagnose.rules.rule import Certainty, Rule, Variant

_CERTAINTY_ORDER = list(Certainty)


@dataclass(frozen=True, slots=True)
class Match:
    rule: Rule
    evidence: tuple[str, ...] = ()
    captures: Mapping[str, str] = field(default_factory=dict)
    specificity: tuple[int, int] = (0, 0)  # conditions that held, and characters that they matched
    variant: Variant | None = None
    redundant: bool = False  # true of this report, but its author is past the advice


@dataclass(frozen=True, slots=True)
class Knowledge:
    LAST_RESORT: ClassVar[int] = -1  # the layer of rules that lose to any other of their certainty's rank

    rules: Mapping[str, Rule] = field(default_factory=dict)
    # Layered, so that hundreds of repositories share the built-in rules' filter.
    _prefilters: tuple[Prefilter, ...] = ()
    _layer_of: Mapping[str, int] = field(default_factory=dict)

    def extended(self, rules: Iterable[Rule]) -> "Knowledge":
        """Adds rules, or replaces those with the same id. A new rule is preferred to those that were here."""
        added = {rule.id: rule for rule in rules}
        if not added:
            return self
        layers = {**dict.fromkeys(added, len(self._prefilters)), **self._layer_of}
        return Knowledge({**self.rules, **added}, (*self._prefilters, Prefilter(added.values())), layers)

    def only(self, keep: Callable[[Rule], bool]) -> "Knowledge":
        kept = {rule.id: rule for rule in self.rules.values() if keep(rule)}
        return Knowledge(kept, self._prefilters, self._layer_of)

    def is_last_resort(self, rule_id: str) -> bool:
        return self._layer_of.get(rule_id) == self.LAST_RESORT

    def was_added(self, rule_id: str) -> bool:
        """Whether the rule came after the first set, as a repository's own rules do."""
        return self._layer_of[rule_id] > 0

    def best_match(self, subject: Subject) -> Match | None:
        return next(iter(self.matches(subject)), None)

    def matches(self, subject: Subject) -> list[Match]:
        """Every rule that matches, the best first."""
        candidates = {rule_id for prefilter in self._prefilters for rule_id in prefilter.candidates(subject)}
        tried = (match_rule(self.rules[rule_id], subject) for rule_id in candidates if rule_id in self.rules)
        found = [match for match in tried if match]
        outranked = {rule_id for match in found for rule_id in match.rule.outranks}
        return sorted(found, key=lambda match: (match.rule.id in outranked, *self._rank(match)))

    def _rank(self, match: Match) -> tuple[bool, int, int, int, int, str]:
        rule, (conditions, characters) = match.rule, match.specificity
        return (
            rule.certainty is Certainty.SYMPTOM,
            -self._layer_of[rule.id],
            _CERTAINTY_ORDER.index(rule.certainty),
            -conditions,
            -characters,
            rule.id,
        )


def match_rule(rule: Rule, subject: Subject) -> Match | None:
    held = [trials for conditions in rule.match if (trials := satisfied(conditions, subject))]
    if not held or any(satisfied(conditions, subject) for conditions in rule.unless):
        return None
    best = max(held, key=len)
    variant, variant_trials = _variant(rule, subject)
    hits = [trial.hit for trials in (*reversed(held), variant_trials) for trial in trials if trial.hit]
    lines = [subject.crash.headline] if subject.crash.message else []
    lines += [trial.line for trial in best + variant_trials if trial.line]
    return Match(
        rule,
        evidence=tuple(dict.fromkeys(lines)),
        captures={name: value for hit in hits for name, value in hit.captures.items()},
        specificity=(len(best), sum(trial.hit.length for trial in best if trial.hit)),
        variant=variant,
        redundant=any(satisfied(conditions, subject) for conditions in rule.redundant_if),
    )


def _variant(rule: Rule, subject: Subject) -> tuple[Variant | None, list[Trial]]:
    for variant in rule.variants:
        for conditions in variant.when:
            if trials := satisfied(conditions, subject):
                return variant, trials
    return None, []
