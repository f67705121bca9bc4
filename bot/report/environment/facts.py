"""Finds the facts of facts.yml in a report, each with the line that shows it."""

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import islice

from bot.report.environment.vocabulary import FactKind, vocabulary
from bot.text.pattern import Pattern, PatternSet

MAX_EVIDENCE = 200  # characters
_MAX_ANSWER = 300  # a longer one goes on with a story or a log
_MAX_ANSWERS = 40
# A word alone: not part of a package's name, a path or a model's id.
_WORD = r"(?:^|[\s(\[,*`\"'|])(?:{})(?:$|[\s)\],:;!?*`\"'|]|\.(?:\s|$))"
# Where it works, or what is not used, is no fact about the crash.
_ELSEWHERE = Pattern(
    r"(?m)(?P<kept>(?:\bnot|n't|\bnever|\blonger|\bstopped) work\w*|\b(?:no|without an?) (?:gpu|dedicated|discrete))"
    r"|\b(?:works?|worked|working|(?:runs?|ran|is|was) (?:fine|well|ok)|same \S+ (?:runs|ran|loads))"
    r"(?: \w+){0,3} (?:on|in|with|under|using|from) "
    r"(?:[^,.;\n]|\.\d){0,60}?(?:[,;]|\.\s|\.?$| but | and (?:fails|crashes|not) )"
    r"|^[^:\n]{1,60}: *(?:n/a|could not collect|none|no|true|false)$|\bwith radeon [\w ]*graphics"
    r"|\b(?:without|unlike|instead of|outside(?: of)?|not (?:using|in|on)|no|sliding|context) (?:the |an? )?[\w+#]+"
)


class Basis(IntEnum):
    """How a value is known, the best first."""

    CRASH = 0
    ANSWER = 1
    SIGN = 2
    IMPLIED = 3
    NAME = 4


@dataclass(frozen=True, slots=True)
class Fact:
    name: str
    value: str
    evidence: str  # the reporter's text: quote it


Found = dict[tuple[str, str], tuple[Basis, str]]


def find_facts(*, crash_log: str, shown: str, said: str, fields: Mapping[str, str]) -> Iterator[Fact]:
    """`shown` is the whole report and `said` its sentences, both without the errors' messages."""
    found: Found = {}
    _note(found, Basis.CRASH, (each for each in _finder("signs").find(crash_log) if vocabulary()[each.name].in_errors))
    for name, answer in _answers(shown, fields):
        _note(found, Basis.ANSWER, (each for each in _finder("names", "answers").find(answer) if each.name == name))
    _note(found, Basis.SIGN, _finder("signs").find(shown, known=found))
    _note(found, Basis.NAME, _finder("names").find(said, _about_this_crash(said), known=found))
    for (name, value), (_, evidence) in list(found.items()):
        implied = vocabulary()[name].values[value].implies.items()
        _note(found, Basis.IMPLIED, (Fact(*each, evidence) for each in implied))
    for name, kind in vocabulary().items():
        bases = {value: found[name, value][0] for value in kind.values if (name, value) in found}
        yield from (Fact(name, value, found[name, value][1]) for value in _weigh(kind, bases))


def _note(found: Found, basis: Basis, facts: Iterable[Fact]) -> None:
    for fact in facts:
        if (key := (fact.name, fact.value)) not in found or basis < found[key][0]:
            found[key] = basis, fact.evidence


def _weigh(kind: FactKind, bases: dict[str, Basis]) -> list[str]:
    best = min(bases.values(), default=Basis.NAME)
    for value, basis in list(bases.items()):
        entry = kind.values[value]
        for other in entry.replaces:
            # A mere mention of a phone does not unsay the desktop that builds for it.
            if other in bases and not (entry.target and basis > bases[other]):
                bases[value] = min(bases[value], bases.pop(other))
    return [
        value
        for value in sorted(bases, key=bases.__getitem__)
        if kind.several or bases[value] == best or (kind.values[value].target and best is not Basis.CRASH)
    ]


def _about_this_crash(said: str) -> str:
    return _ELSEWHERE.replace(said.lower(), lambda found: found["kept"] or "… ")


def _answers(text: str, fields: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A fact's name, and an answer that may state it."""
    names, questions, keyed_line = _questions()
    lines = ((each["key"], each["answer"]) for each in islice(keyed_line.find_all(text), _MAX_ANSWERS))
    for question, answer in dict.fromkeys((*fields.items(), *lines)):
        start = answer if len(answer) <= _MAX_ANSWER else answer.partition("\n")[0][:_MAX_ANSWER]
        yield from ((names[index], start) for index in questions.matching(question.lower().encode(errors="replace")))


@cache
def _questions() -> tuple[list[str], PatternSet, Pattern]:
    asked = {name: "|".join(kind.asked) for name, kind in vocabulary().items() if kind.asked}
    keys = "|".join(asked.values()).replace(".*", r"[^:\n]{0,40}")
    keyed_line = Pattern(rf"(?im)^[ *`-]*(?P<key>{keys})[ *`]*:[ *]*(?P<answer>\S.*)")
    return list(asked), PatternSet(f"^(?:{each})$" for each in asked.values()), keyed_line


class _Finder:
    """One pass says which values a text holds; only those are searched for their line."""

    def __init__(self, sources: Mapping[tuple[str, str], str]) -> None:
        self._keys = list(sources)
        self._set = PatternSet(f"(?m){source}" for source in sources.values())

    def find(self, text: str, part: str | None = None, known: Container[tuple[str, str]] = ()) -> Iterator[Fact]:
        """`part` is what to search of `text`, in lower case."""
        lowered = text.lower()
        part = lowered if part is None else part
        for index in self._set.matching(part.encode(errors="replace")):
            if (key := self._keys[index]) not in known and (found := self._set[index].search(part)):
                yield Fact(*key, _line_of(text if len(text) == len(lowered) else lowered, lowered, found["all"]))


@cache
def _finder(*keys: str) -> _Finder:
    sources = {
        (name, value): "|".join(pattern for key in keys for pattern in getattr(entry, key))
        for name, kind in vocabulary().items()
        for value, entry in kind.values.items()
    }
    template = "{}" if "signs" in keys else _WORD
    return _Finder({key: template.format(source) for key, source in sources.items() if source})


def _line_of(text: str, lowered: str, match: str) -> str:
    at = lowered.find(match) + len(match) - len(match.lstrip()) if match in lowered else lowered.find(match.strip())
    start = max(text.rfind("\n", 0, at) + 1, at - MAX_EVIDENCE // 2)
    return text[start : start + MAX_EVIDENCE].partition("\n")[0].strip()
