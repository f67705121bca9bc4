"""Narrows thousands of rules to the few that could match a crash, in one pass over its text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

import re2

from bot.diagnose.matching.conditions import Subject
from bot.diagnose.rules.conditions import Conditions
from bot.diagnose.rules.pattern import RE2_OPTIONS, escape
from bot.diagnose.rules.rule import Rule

SHARD_SIZE = 1000  # one filter over 10,000 patterns fails to compile


class Prefilter:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = tuple(rules)

    def candidates(self, subject: Subject) -> set[str]:
        """The ids of all rules that match, and of some that don't."""
        return {rule_id for shard in self._shards for rule_id in shard.candidates(subject)}

    @cached_property
    def _shards(self) -> list["_Shard"]:
        anchors: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for rule in self._rules:
            for conditions in rule.match:
                field, expressions = _anchor(conditions)
                anchors[field] += [(expression, rule.id) for expression in expressions]
        return [
            _Shard(field, entries[start : start + SHARD_SIZE])
            for field, entries in anchors.items()
            for start in range(0, len(entries), SHARD_SIZE)
        ]


class _Shard:
    def __init__(self, field: str, entries: Sequence[tuple[str, str]]) -> None:
        self._field = field
        self._ids = [rule_id for _, rule_id in entries]
        self._filter: Any = re2.Filter()
        try:
            for expression, _ in entries:
                self._filter.Add(expression, RE2_OPTIONS)
            self._filter.Compile()
        except re2.error:
            self._filter = None  # too large for RE2: trying every rule is slower, and still right

    def candidates(self, subject: Subject) -> Iterator[str]:
        if self._filter is None:
            yield from self._ids
        else:
            # Frames are searched all at once, where a `^` would not hold, so only their literal parts can be asked for.
            found = self._filter.Match(_text(subject, self._field), potential=self._field == "frames")
            yield from (self._ids[index] for index in found or ())


def _anchor(conditions: Conditions) -> tuple[str, list[str]]:
    """One condition that the alternative cannot do without: the longest, in the shortest text."""
    for field in ("message", "culprit", "frames", "context"):
        if patterns := getattr(conditions, field):
            return field, max((pattern.expressions() for pattern in patterns), key=lambda each: min(map(len, each)))
    return "type", [escape(name) for name in conditions.type]


def _text(subject: Subject, field: str) -> str:
    match field:
        case "message":
            return subject.message
        case "culprit":
            return subject.culprit
        case "frames":
            return "\n".join(subject.frames)
        case "context":
            return subject.context
    return subject.crash.type
