"""Which words of an error message are the error's own, and what kind of error they tell of. See messages.yml."""

import re
from functools import lru_cache

from bot.extract.data_files import pattern_set
from bot.extract.identity.signals import is_signal_detail
from bot.extract.identity.volatile import stable_words

MAX_HEAD = 400  # characters
HEAD_WORDS = 16
MAX_PREAMBLES = 8
SHORTEST_QUOTE = 16  # characters
SENTENCE_WORDS = 4  # a first sentence that is shorter does not stand for the message

_SENTENCE_END = re.compile(r"(?<=[^.\s])[.!](?= +[A-Z(]|['\"]?$)|, function |, file | at /")


@lru_cache(maxsize=1024)
def own_words(message: str) -> str:
    """The first line that says what went wrong, without what others put before it; "" if no line does."""
    return next(filter(None, map(_without_preambles, message.split("\n"))), "")


@lru_cache(maxsize=1024)
def head(message: str) -> str:
    """The first sentence of the error's own words. What follows it gets cut off or reworded."""
    text = own_words(message)[:MAX_HEAD]
    tails = pattern_set("messages", "tails")
    for position in tails.matching(text):
        tail = tails[position].search(text)
        text = text.removesuffix(tail["tail"]) if tail else text
    for end in _SENTENCE_END.finditer(text):
        if len(text[: end.start()].split()) >= SENTENCE_WORDS:
            return text[: end.start()]
    return text


@lru_cache(maxsize=1024)
def head_words(message: str) -> str:
    return " ".join(stable_words(head(message))[:HEAD_WORDS])


@lru_cache(maxsize=4096)
def says(meaning: str, type_: str, message: str) -> bool:
    """Whether the error is in that list of messages.yml."""
    return pattern_set("messages", meaning).found_in(": ".join(filter(None, (type_, own_words(message)))))


def without_trailer(message: str) -> str:
    """The message up to where the error ends."""
    trailers = pattern_set("messages", "trailers")
    for position in trailers.matching(message):
        message = trailers[position].remove(message) or message
    return message.rstrip()


def is_same_text(one: str, other: str) -> bool:
    """Whether one error's words are part of the other's: a person often gives the line first, then the whole trace."""
    one, other = sorted((one, other), key=lambda message: len(head_words(message)))
    short, long = head_words(one), head_words(other)
    if own_words(one).endswith("...") and short:  # pytest's summary
        return long.startswith(short)
    return (len(short) >= SHORTEST_QUOTE and f" {short} " in f" {long} ") or (bool(short) and short == long)


def is_wrapper(type_: str, message: str) -> bool:
    """Whether the error only passes on another one that is not in its message."""
    return (bool(message) and not own_words(message)) or says("wrappers", type_, message)


def is_signal_only(type_: str, message: str) -> bool:
    """Whether there is no error text, but at most a tool's wording for a signal."""
    if not type_.startswith(("SIG", "EXC")):
        return not type_ and not message
    return is_signal_detail(message) or pattern_set("messages", "signals").found_in(message)


def _without_preambles(line: str) -> str:
    preambles = pattern_set("messages", "preambles")
    cores = pattern_set("messages", "cores")
    for position in cores.matching(line)[:1]:
        core = cores[position].search(line)
        line = line[line.find(core["all"]) :] if core else line
    for _ in range(MAX_PREAMBLES):
        matching = preambles.matching(line)
        found = preambles[matching[0]].match(line) if matching else None
        if not found:
            break
        line = line.removeprefix(found["all"]).lstrip()
    return line
