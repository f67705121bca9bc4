"""Narrows thousands of rules to the few that could match a crash, in one pass over its text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from bot.diagnose.matching.conditions import NO_CRASH, Subject
from bot.diagnose.rules.conditions import Conditions
from bot.diagnose.rules.rule import Rule
from bot.text.pattern import PatternError, PatternFilter, escape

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
        self._field, self._entries = field, entries

    @cached_property
    def _filter(self) -> PatternFilter | None:
        try:
            return PatternFilter(expression for expression, _ in self._entries)
        except PatternError:
            return None  # too large for RE2: trying every rule is slower, and still right

    def candidates(self, subject: Subject) -> Iterator[str]:
        if subject.crash is NO_CRASH and self._field != "text":
            return
        if self._filter is None:
            yield from (rule_id for _, rule_id in self._entries)
        else:
            # Frames are searched all at once, where a `^` would not hold, so only their literal parts can be asked for.
            found = self._filter.matching(_text(subject, self._field), literals_only=self._field == "frames")
            yield from (self._entries[index][1] for index in found)


def _anchor(conditions: Conditions) -> tuple[str, list[str]]:
    """One condition that the alternative cannot do without: the longest, in the shortest text."""
    for field in ("message", "culprit", "frames", "context", "text"):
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
        case "text":
            return subject.text
    return subject.crash.type
