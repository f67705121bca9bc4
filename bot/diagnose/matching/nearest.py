"""Says why a rule did not match, and which rules came closest."""

import re
from dataclasses import dataclass

from bot.diagnose.matching.conditions import Subject, Trial, examine, satisfied
from bot.diagnose.matching.knowledge import Knowledge, match_rule
from bot.diagnose.rules.rule import Rule

_WORD = re.compile(r"[a-z_][a-z0-9_]{3,}")
_MIN_CLOSENESS = 0.3
_FAILURES = {
    "type": "the type is not {}",
    "message": "the message lacks {}",
    "culprit": "the culprit is not {}",
    "frames": "no frame, in that order, holds {}",
    "context": "the log around the crash lacks {}",
    "text": "the report lacks {}",
    "mentions": "the report does not mention {}",
    "title": "the title lacks {}",
    "facts": "the report does not show {}",
    "settings": "the report does not set {}",
    "versions": "the report does not name {}",
}


@dataclass(frozen=True, slots=True)
class NearMiss:
    rule: Rule
    reason: str


def nearest_rules(knowledge: Knowledge, subject: Subject, count: int = 3) -> list[NearMiss]:
    words = set(_WORD.findall(" ".join([subject.message, *subject.frames]).lower()))
    missed = (rule for rule in knowledge.rules.values() if not match_rule(rule, subject))
    scored = [(max(_closeness(each, words) for each in _alternatives(rule, subject)), rule) for rule in missed]
    scored.sort(key=lambda entry: (-entry[0], entry[1].id))
    return [NearMiss(rule, why_not(rule, subject)) for score, rule in scored[:count] if score >= _MIN_CLOSENESS]


def why_not(rule: Rule, subject: Subject) -> str:
    """The first condition that failed in the rule's closest alternative."""
    words = set(_WORD.findall(subject.message.lower()))
    closest = max(_alternatives(rule, subject), key=lambda trials: _closeness(trials, words))
    if failed := next((trial for trial in closest if trial.hit is None), None):
        return _FAILURES[failed.field].format(failed.wanted)
    vetoes = (trial for conditions in rule.unless for trial in satisfied(conditions, subject) or ())
    return "`unless` excludes " + " with ".join(str(trial.wanted) for trial in vetoes)


def _alternatives(rule: Rule, subject: Subject) -> list[list[Trial]]:
    return [list(examine(conditions, subject)) for conditions in rule.match]


def _closeness(trials: list[Trial], words: set[str]) -> float:
    """From 0 to 1: the share of the words wanted in the message and frames that the crash has."""
    if all(trial.hit for trial in trials):
        return 1.0
    wanted, found = 0, 0
    # A shared type, or a word somewhere in the log, says too little to earn anything.
    for trial in (each for each in trials if each.field in ("message", "culprit", "frames")):
        own = set(_WORD.findall(str(trial.wanted).lower()))
        wanted += len(own)
        found += len(own if trial.hit else own & words)
    return found / (wanted + 1)
