"""What stays the same between two reports of one crash."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.extract.data_files import load_table, pattern_set
from bot.extract.identity.culprit import find_caller
from bot.extract.identity.message import head, head_words, is_signal_only, is_wrapper, says
from bot.extract.identity.volatile import base_name, stable_pieces, stable_words
from bot.extract.model import Crash, Frame
from bot.text.pattern import Pattern

ALGORITHM = "v1"
DISTINCTIVE_LENGTH = 12  # characters of stable words

# An assertion's comparison, without the quotes around it or the values after it.
_COMPARISON = Pattern(
    r"^[(`'\"]*(?P<code>.*?(?:[=!]=|[<>&]).*?)(?:[`'\")]* (?:failed|is false).*| \([^()]* vs\.? .*)?$"
)
_ASSERTION = Pattern(r"_ASSERT[(:]|(?:Check|Assertion) failed: |Assertion .* failed|failed assertion ")


def fingerprint(crash: Crash, source: str = "", statement: str = "") -> str | None:
    return with_fingerprint(crash, source, statement).fingerprint


def with_fingerprint(crash: Crash, source: str = "", statement: str = "") -> Crash:
    """`source` is the file that an error line names, and `statement` the line of code that raised."""
    parts = _parts(crash, source, statement)
    digest = _digest("@".join(parts)) if parts else None
    return replace(crash, fingerprint=digest, fingerprint_parts=tuple(filter(None, parts)))


def _parts(crash: Crash, source: str, statement: str) -> tuple[str, ...]:
    if _only_follows(crash):
        return ()
    if is_distinctive(crash):
        return (_message_key(crash),)
    if is_signal_only(crash.type, crash.message):
        what, source = "", ""
    else:
        what = _message_key(crash) or " ".join([crash.type.rpartition(".")[2], *stable_words(statement[:200])])
    place = _place(crash, source)
    return (what, place) if place else ()


def is_distinctive(crash: Crash) -> bool:
    """Whether the message alone tells this crash from others."""
    if is_signal_only(crash.type, crash.message) or _only_follows(crash):
        return False
    if says("generic", crash.type, crash.message) or says("vague", crash.type, crash.message):
        return False
    return len(_message_key(crash)) >= DISTINCTIVE_LENGTH


def stable_fragments(message: str) -> tuple[str, ...]:
    """The pieces of the message's head, verbatim and in order, that are left without paths, addresses and sizes."""
    return stable_pieces(head(message))


def _only_follows(crash: Crash) -> bool:
    return is_wrapper(crash.type, crash.message) or says("aftermath", crash.type, crash.message)


def _message_key(crash: Crash) -> str:
    if code := _asserted_code(crash):  # its numbers and operators are part of what it says
        return re.sub(r"""[\s()`'"]|0x\w+""", "", code)
    words = [*head_words(crash.message).removesuffix(" failed").split(), *_details("details", crash.message)]
    synonyms = load_table("messages")["synonyms"]
    return " ".join(synonyms.get(word, word) for word in map(str.lower, words))


def _asserted_code(crash: Crash) -> str:
    """The comparison that failed, also where an exception or an abort message carries it."""
    if crash.type != "assertion" and not _ASSERTION.search(crash.message.partition("\n")[0]):
        return ""
    comparison = _COMPARISON.match(head(crash.message))
    return comparison["code"] if comparison and "/" not in comparison["code"].replace(" / ", "") else ""


def _details(kind: str, message: str) -> list[str]:
    patterns = pattern_set("messages", kind)
    return [found["detail"] for position in patterns.matching(message) if (found := patterns[position].search(message))]


def _place(crash: Crash, source: str) -> str:
    if named := _details("places", crash.message):
        return named[0]
    is_listed = says("generic", crash.type, crash.message)
    if is_listed and source.endswith((".h", ".hpp")):
        source = ""  # a container's or a cast's check: the bug is its caller's
    if source and crash.type == "assertion" and not says("vague", crash.type, crash.message):
        return source  # which every report has, unlike frames
    return _caller(crash.frames) or source


def _caller(frames: Sequence[Frame]) -> str:
    frame = find_caller(frames)
    if not frame or not frame.function:
        return ""
    if frame.file and frame.file.endswith(".py"):  # `forward` is everywhere, and only IPython names its class
        return f"{base_name(frame.file).replace('-', '_')}:{frame.function.rpartition('.')[2]}"
    if frame.function == "<module>":
        return ""
    # In a stripped library, every bug under one entry point has that culprit. The depth tells many of them apart.
    inner = reversed(frames[: frames.index(frame)])
    depth = len(list(takewhile(lambda each: not each.function and each.module == frame.module, inner)))
    return f"{frame.function}+{depth}"


def _digest(key: str) -> str:
    return f"{ALGORITHM}:{hashlib.sha256(key.encode()).hexdigest()[:16]}"


def identifying_texts(crash: Crash) -> tuple[str, ...]:
    """What the fingerprint takes from the message, verbatim: a drafted rule looks for these."""
    code = _asserted_code(crash)
    pieces = (code,) if code and "0x" not in code else stable_fragments(crash.message)
    return (*pieces, *_details("details", crash.message), *_details("places", crash.message))
