"""Narrows thousands of rules to the few that could match a crash, without compiling any of their patterns."""

from collections import defaultdict
from collections.abc import Iterable

from bot.diagnose.matching.conditions import NO_CRASH, Subject
from bot.diagnose.rules.fragments import AllOf, AnyOf, Wording, wording_of_pattern
from bot.diagnose.rules.rule import Rule

_FIELDS = ("message", "culprit", "frames", "context", "text")  # the shortest texts first
_TELLING = 6  # characters; a shorter anchor lets too many crashes through

Ways = list[tuple[str, ...]]  # a text that matches holds all the pieces of one of these; the first is its anchor


class Prefilter:
    """Each alternative of a rule is filed under its anchors, with the other pieces of text that it needs."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        filed: dict[str, dict[str, set[tuple[str, ...]]]] = defaultdict(lambda: defaultdict(set))
        for rule in rules:
            for conditions in rule.match:
                options = [
                    (field, _ways(AllOf(tuple(map(wording_of_pattern, patterns)))))
                    for field in _FIELDS
                    if (patterns := getattr(conditions, field))
                ] + ([("type", _ways(AnyOf(conditions.type)))] if conditions.type else [])
                field, ways = max(options, key=lambda option: min(_shortest_anchor(option[1]), _TELLING))
                for anchor, *others in ways:
                    filed[field][anchor].add((rule.id, *others))
        self._filed = {field: {anchor: tuple(each[anchor]) for anchor in each} for field, each in filed.items()}

    def candidates(self, subject: Subject) -> set[str]:
        """The ids of all rules that match, and of some that don't."""
        found = set[str]()
        for field, by_anchor in self._filed.items():
            if subject.crash is not NO_CRASH or field == "text":
                holds = _text(subject, field).casefold().__contains__
                entries = (entry for anchor in filter(holds, by_anchor) for entry in by_anchor[anchor])
                found.update(entry[0] for entry in entries if all(map(holds, entry[1:])))
        return found


def _ways(wording: Wording) -> Ways:
    if isinstance(wording, str):
        return [(wording.casefold(),)]
    parts = list(map(_ways, wording.parts))
    if isinstance(wording, AnyOf):
        return [way for part in parts for way in part]
    # Only one part's ways are told apart, or their number would multiply.
    always = {piece for part in parts for piece in set(part[0]).intersection(*part) if piece}
    best = max(parts, key=_shortest_anchor, default=[("",)])
    return [(*way, *sorted(always.difference(way))) for way in best]


def _shortest_anchor(ways: Ways) -> int:
    return min(len(way[0]) for way in ways)


def _text(subject: Subject, field: str) -> str:
    if field == "frames":
        return "\n".join(subject.frames)
    return subject.crash.type if field == "type" else str(getattr(subject, field))
