"""The facts and values of facts.yml, which explains the fields."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from bot.extract.data_files import read_data_file
from bot.report.runtimes import display_name, known_runtimes

RUNTIME = "runtime"  # the one fact whose values are in runtimes.yml


@dataclass(frozen=True, slots=True)
class FactValue:
    lead: str = ""
    signs: Sequence[str] = ()
    names: Sequence[str] = ()
    answers: Sequence[str] = ()
    replaces: Sequence[str] = ()
    implies: Mapping[str, str] = field(default_factory=dict)
    target: bool = False
    examples: Sequence[str] = ()
    counterexamples: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class FactKind:
    values: Mapping[str, FactValue]
    asked: Sequence[str] = ()
    several: bool = False
    complete: bool = False
    in_errors: bool = False


@cache
def vocabulary() -> dict[str, FactKind]:
    return {
        name: FactKind(**{**entry, "values": {value: FactValue(**each) for value, each in entry["values"].items()}})
        for name, entry in read_data_file(Path(__file__).with_name("facts.yml")).items()
    }


def fact_names() -> list[str]:
    return [*vocabulary(), RUNTIME]


def values_of(name: str) -> Collection[str]:
    return known_runtimes() if name == RUNTIME else vocabulary()[name].values.keys()


def lead_for(name: str, value: str) -> str:
    """Such as "On Windows"."""
    return f"With {display_name(value)}" if name == RUNTIME else vocabulary()[name].values[value].lead
