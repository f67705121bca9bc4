"""Narrows thousands of rules to the few that could match a crash, without compiling any of their patterns."""

from collections import defaultdict
from collections.abc import Iterable

from bot.diagnose.matching.conditions import NO_CRASH, Subject
from bot.diagnose.rules.fragments import AllOf, AnyOf, Wording, wording_of_pattern
from bot.diagnose.rules.rule import Rule

_FIELDS = ("message", "culprit", "frames", "context", "text")  # the shortest texts first
_TELLING = 6  # characters; a shorter anchor lets too many crashes through


class Prefilter:
    """Each alternative of a rule is known by some texts, one of which a crash that matches it must hold."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        anchors: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for rule in rules:
            for conditions in rule.match:
                options = [
                    (field, _anchors(AllOf(tuple(map(wording_of_pattern, patterns)))))
                    for field in _FIELDS
                    if (patterns := getattr(conditions, field))
                ] + ([("type", set(conditions.type))] if conditions.type else [])
                field, texts = max(options, key=lambda option: min(_shortest(option[1]), _TELLING))
                for text in texts:
                    anchors[field][text.casefold()].add(rule.id)
        self._anchors = {field: {text: tuple(ids) for text, ids in each.items()} for field, each in anchors.items()}

    def candidates(self, subject: Subject) -> set[str]:
        """The ids of all rules that match, and of some that don't."""
        found = set[str]()
        for field, anchors in self._anchors.items():
            if subject.crash is not NO_CRASH or field == "text":
                found.update(*map(anchors.__getitem__, filter(_text(subject, field).casefold().__contains__, anchors)))
        return found


def _anchors(wording: Wording) -> set[str]:
    if isinstance(wording, str):
        return {wording}
    if isinstance(wording, AnyOf):
        return {text for part in wording.parts for text in _anchors(part)}
    return max(map(_anchors, wording.parts), key=_shortest, default={""})


def _shortest(texts: set[str]) -> int:
    return min(map(len, texts))


def _text(subject: Subject, field: str) -> str:
    if field == "frames":
        return "\n".join(subject.frames)
    return subject.crash.type if field == "type" else str(getattr(subject, field))
