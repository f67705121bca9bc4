"""Keeps a step from a report on whose platform it cannot be taken. See guards.yml."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from bot.diagnose.rules.conditions import Conditions
from bot.extract.data_files import read_data_file
from bot.report.environment.model import Environment
from bot.text.pattern import PatternSet


def is_out_of_place(step: str, environment: Environment, when: Sequence[Conditions] = ()) -> bool:
    """A step that has something for each of several platforms is in place on any of them."""
    needs, patterns = _guards()
    allowed: dict[str, set[str]] = {}
    for index in patterns.matching(step):
        for name, values in needs[index].items():
            allowed.setdefault(name, set()).update(values)
    settled = {name for each in when for name in each.facts}  # by the rule's author, who knows better
    return any(environment.has(name, values) is False for name, values in allowed.items() if name not in settled)


@cache
def _guards() -> tuple[list[dict[str, list[str]]], PatternSet]:
    guards = read_data_file(Path(__file__).with_name("guards.yml"))
    return [each["needs"] for each in guards], PatternSet("|".join(each["names"]) for each in guards)
