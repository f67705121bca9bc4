"""Finds the built-in rules for an error, or for some words: by the matcher first, then by the rules' text."""

import math
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge
from bot.diagnose.rules.pattern import squeeze
from bot.diagnose.rules.rule import Rule, Variant
from bot.extract import Crash
from bot.report.reading import read_thread
from bot.report.runtimes import display_name
from bot.report.thread import Issue
from bot.text.pattern import Pattern

MAX_QUERY = 800  # characters
_MAX_ALIKE = 10
_MIN_LIKENESS = 0.5  # the share of a query's words, weighted by their rarity, that a rule must hold
_MIN_WORDING = 12  # characters of a rule's pattern: a shorter one means little without its other conditions
_QUOTES = "\"'`“”‘’„«»"
_WORD = Pattern(r"[a-z][a-z0-9]+")
_TYPE = Pattern(r"(?P<type>[\w.:]*\w): ")

_loading = threading.Lock()


@dataclass(frozen=True, slots=True)
class _Entry:
    rule: Rule
    name: str
    text: str
    words: frozenset[str]


def knowledge() -> Knowledge:
    """Loaded at first use, and once: a server whose pages nobody visits never pays for it."""
    with _loading:
        return builtin_knowledge()


def search_rules(query: str) -> list[Rule]:
    """The best first. An empty query finds all."""
    query = _unquoted(query[:MAX_QUERY].strip())
    if not query:
        return [entry.rule for entry in _entries()]
    found = (*_matching(query), *_worded_like(query), *_holding_all(query), *_alike(query))
    return list({rule.id: rule for rule in found}.values())


def _unquoted(query: str) -> str:
    return query[1:-1].strip() if query and query[0] in _QUOTES and query[-1] in _QUOTES else query


def _matching(query: str) -> Iterator[Rule]:
    """An error that is cut out of its log is often not read as a crash, so it is also taken as a crash's message."""
    report = read_thread(Issue(query))
    typed = _TYPE.match(query)
    bare = Crash("", typed["type"] if typed else "", query.removeprefix(typed["all"] if typed else ""), context=query)
    for subject in (*(Subject.of(report, crash) for crash in report.crashes), Subject(bare, query)):
        yield from (match.rule for match in knowledge().matches(subject))


def _worded_like(query: str) -> list[Rule]:
    """The rules that look for this wording, whatever else they ask of the stack, the log or the machine."""
    text = squeeze(query)

    def matched(rule: Rule) -> int:
        wordings = (each.message + each.context + each.text + each.culprit + each.frames for each in rule.match)
        return max(sum(hit.length for pattern in each if (hit := pattern.search(text))) for each in wordings)

    scored = [(length, entry.rule) for entry in _entries() if (length := matched(entry.rule)) >= _MIN_WORDING]
    return [rule for _, rule in sorted(scored, key=lambda each: (knowledge().is_last_resort(each[1].id), -each[0]))]


def _holding_all(query: str) -> list[Rule]:
    """Those that have the words in their name first."""
    words = [word.strip(_QUOTES) for word in query.casefold().split()]
    found = [entry for entry in _entries() if all(word in entry.text for word in words)]
    return [entry.rule for entry in sorted(found, key=lambda each: -sum(word in each.name for word in words))]


def _alike(query: str) -> list[Rule]:
    """An error has words that no rule can know, such as a model's name, so most of them are enough."""
    counts, entries = _word_counts(), _entries()
    weights = {word: math.log(1 + len(entries) / (counts[word] or 1)) for word in sorted(_words(query))}
    least = _MIN_LIKENESS * sum(weights.values())
    scored = [(sum(weight for word, weight in weights.items() if word in each.words), each.rule) for each in entries]
    return [rule for score, rule in sorted(scored, key=lambda each: -each[0])[:_MAX_ALIKE] if score > least]


def _words(text: str) -> frozenset[str]:
    return frozenset(word["all"] for word in _WORD.find_all(text.casefold()))


@cache
def _word_counts() -> Counter[str]:
    return Counter(word for entry in _entries() for word in entry.words)


@cache
def _entries() -> list[_Entry]:
    known = knowledge()
    rules = sorted(known.rules.values(), key=lambda rule: (rule.runtime, known.is_last_resort(rule.id), rule.id))
    entries = []
    for rule in rules:
        name = f"{rule.id} {rule.title} {display_name(rule.runtime)}".casefold()
        text = " ".join([name, *_texts(rule)]).casefold()
        entries.append(_Entry(rule, name, text, _words(" ".join(set(text.split())))))
    return entries


def _texts(rule: Rule) -> Iterator[str]:
    yield from (rule.certainty, *rule.workaround_by_runtime.values())
    yield from (str(pattern) for conditions in rule.match for pattern in conditions.patterns)
    parts: tuple[Rule | Variant, ...] = (rule, *rule.variants)
    for part in parts:
        yield from (part.title, part.cause or "", *(step.do for step in part.all_steps), *part.examples)
