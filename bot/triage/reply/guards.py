"""Keeps a step from a report on whose platform it cannot be taken. See guards.yml."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from bot.diagnose.rules.conditions import Conditions
from bot.extract.data_files import read_data_file
from bot.report.environment.model import Environment
from bot.text.pattern import Pattern, PatternSet

ASIDE = Pattern(r" \([^()]*\)")  # as in "`--whole-archive` (`-force_load` on iOS)"


@dataclass(frozen=True, slots=True)
class Guard:
    names: Sequence[str]
    example: str
    needs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    asks_for: str = ""


def is_out_of_place(step: str, environment: Environment, when: Sequence[Conditions] = ()) -> bool:
    """A step that has something for each of several platforms is in place on any of them."""
    guards, patterns = _guards()
    if not patterns.found_in(ASIDE.remove(step)):
        return False
    allowed: dict[str, set[str]] = {}
    for guard in (guards[index] for index in patterns.matching(step)):
        if guard.asks_for and environment.has("pasted", [guard.asks_for]):
            return True
        for name, values in guard.needs.items():
            allowed.setdefault(name, set()).update(values)
    settled = {name for each in when for name in each.facts}  # by the rule's author, who knows better
    return any(environment.has(name, values) is False for name, values in allowed.items() if name not in settled)


@cache
def _guards() -> tuple[list[Guard], PatternSet]:
    guards = [Guard(**each) for each in read_data_file(Path(__file__).with_name("guards.yml"))]
    return guards, PatternSet("|".join(each.names) for each in guards)
