"""A `/triage` command as a value."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum

from bot.text.quoting import quote


class Verb(StrEnum):
    LOOK = ""
    EXPLAIN = "explain"
    SIMILAR = "similar"
    WRONG = "wrong"
    AS = "as"
    SAME = "same"
    DUPLICATE = "duplicate"
    FIXED = "fixed"
    LEARN = "learn"
    ASK = "ask"
    IGNORE = "ignore"
    HELP = "help"


@dataclass(frozen=True, slots=True)
class Command:
    verb: Verb
    argument: str = ""  # a rule id, an issue's number, a fix, a question's name, or the text to learn


@dataclass(frozen=True, slots=True)
class Mistake:
    answer: str


def no_such(kind: str, word: str, known: Iterable[str], prefix: str, otherwise: str) -> Mistake:
    close = get_close_matches(word.lower()[:100], list(known), n=1, cutoff=0.5)
    hint = f"Did you mean `{prefix} {close[0]}`?" if close else otherwise
    return Mistake(f"There is no {kind} {quote(word, limit=100)}. {hint}")
