"""Crash reports over time, as the bars of a stacked chart."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from bot.service.scan.summary import AnswerKind

MAX_BARS = 60
MAX_LABELS = 5
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


@dataclass(frozen=True, slots=True)
class Bar:
    name: str
    counts: Counter[AnswerKind]
    is_labelled: bool


@dataclass(frozen=True, slots=True)
class Chart:
    unit: str
    bars: list[Bar]
    top: int  # of the scale; even, so that the middle line is a whole number


def chart(by_day: Mapping[date, Counter[AnswerKind]]) -> Chart | None:
    """In the finest unit that fits."""
    if not by_day:
        return None
    first, last = min(by_day), max(by_day)
    unit = next(
        (unit for unit in ("week", "month", "quarter") if _slot(last, unit) - _slot(first, unit) < MAX_BARS), "year"
    )
    counts: dict[int, Counter[AnswerKind]] = defaultdict(Counter)
    for day, answers in by_day.items():
        counts[_slot(day, unit)] += answers
    slots = range(_slot(first, unit), _slot(last, unit) + 1)[-MAX_BARS:]
    every = -(-len(slots) // MAX_LABELS)
    bars = [Bar(_name(slot, unit), counts[slot], index % every == every // 2) for index, slot in enumerate(slots)]
    peak = max(bar.counts.total() for bar in bars)
    step = 2 * 10 ** max(len(str(peak)) - 2, 0)
    return Chart(unit, bars, -(-peak // step) * step)


def _slot(day: date, unit: str) -> int:
    return (day - date.min).days // 7 if unit == "week" else (day.year * 12 + day.month - 1) // _MONTHS_IN[unit]


def _name(slot: int, unit: str) -> str:
    if unit == "week":
        monday = date.min + timedelta(weeks=slot)
        return f"{monday.day} {monday:%b %y}"
    year, month = divmod(slot * _MONTHS_IN[unit], 12)
    return {"month": f"{date(year, month + 1, 1):%b %Y}", "quarter": f"Q{month // 3 + 1} {year}", "year": str(year)}[
        unit
    ]
