"""Finds the common remedy that a step is, where a report has spent it. See remedies.yml."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.extract.data_files import read_data_file
from bot.report.environment.model import Environment
from bot.text.pattern import Pattern, PatternSet

SENTENCE = Pattern(r"(?:[^.!?\n]|[.!?]\S)+\??")
_CLAUSE_END = Pattern(r"(?i);|,? \b(?:but|and)\b")
_NOT_A_STATEMENT = Pattern(r"(?i)\?$|\b(?:if|whether|should|would|will|maybe|please)\b")
_DENIAL = Pattern(r"(?i)\b(?:not|never|no)\b|n['’]t\b")
_IN_VAIN = Pattern(r"(?i)(?:\bnot|n['’]t|\bno) (?:help|work|fix|change|effect|difference|luck|upgrade|update\b)")


@dataclass(frozen=True, slots=True)
class Remedy:
    step: str
    example: Sequence[str]
    but_not: str = ""
    said: Sequence[str] = ()
    shown: Sequence[str] = ()
    doubtful: bool = False


def spent_remedy(step: str, environment: Environment) -> Remedy | None:
    remedies, patterns = _remedies()
    named = (remedies[index] for index in patterns.matching(step))
    return next((each for each in named if not _is_other(each, step) and _is_spent(each, environment)), None)


def _is_other(remedy: Remedy, text: str) -> bool:
    return bool(remedy.but_not and _any_of(remedy.but_not).search(text))


def _is_spent(remedy: Remedy, environment: Environment) -> bool:
    if remedy.shown:
        return bool(_any_of(*remedy.shown).search(f"{environment.said}\n{environment.pasted}"))
    claim = _any_of(*remedy.said)
    sentences = (each["all"] for each in SENTENCE.find_all(environment.said))
    statements = (each for each in sentences if claim.search(each) and not _NOT_A_STATEMENT.search(each))
    clauses = (clause for each in statements for clause in _CLAUSE_END.replace(each, lambda _: "\n").split("\n"))
    return any(
        claim.search(each) and not _is_other(remedy, each) and not _DENIAL.search(_IN_VAIN.remove(each))
        for each in clauses
    )


@cache
def _any_of(*patterns: str) -> Pattern:
    return Pattern("(?im)" + "|".join(patterns))


@cache
def _remedies() -> tuple[list[Remedy], PatternSet]:
    remedies = [Remedy(**each) for each in read_data_file(Path(__file__).with_name("remedies.yml"))]
    return remedies, PatternSet("(?i)" + each.step for each in remedies)
