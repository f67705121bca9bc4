"""Versions that a sentence names in passing: "the export fails with ExecuTorch 0.4.0"."""

from collections.abc import Iterator
from itertools import islice

from bot.report.runtimes import canonical_name, ids_by_name
from bot.report.versions.numbers import VERSION
from bot.report.versions.statements import DOUBT, Mention
from bot.text.pattern import Pattern

MAX_SENTENCES = 30
_REACH = 120  # bytes of its line, on each side

_NAMED = Pattern(
    r"\b(?:using|used?|with|on|running|run|my) [`*]*(?P<name>[a-z][a-z_.-]*(?: [a-z]+){0,2}?)[`*]*"
    rf"(?: version(?: is|:)?)? [`*(]*v?(?P<number>{VERSION})(?:[`*),;:]|\.?(?:\s|$))"
)
_HAPPENED = Pattern(r"\b(?:i|we|my|our|fail\w*|crash\w*|error|happens|occurs|reproduc\w+|tested)\b")
_NOT_INSTALLED = Pattern(
    r"\b(?:if|will|would|should|since|until|when will|support\w*|compatib\w+|up(?:grad|dat)\w+|tr(?:y|ied)|want|need\w*"
    r"|not|no|\w+n't|instead|docs?|documentation|tutorial"
    r"|(?:built|compiled|exported|converted|saved|trained) (?:with|using|on))\b|\?"
)


def named_in_sentences(data: bytes) -> Iterator[Mention]:
    """`data` is a searchable text."""
    for match in islice(_NAMED.compiled.finditer(data), MAX_SENTENCES):
        if runtime := ids_by_name().get(canonical_name(match[1].decode())):
            before = data[max(0, match.start() - _REACH) : match.start()].rpartition(b"\n")[2].rpartition(b". ")[2]
            rest = data[match.start() : match.end() + _REACH].partition(b"\n")[0].partition(b". ")[0]
            sentence = (before + rest).decode(errors="replace")
            if _HAPPENED.search(sentence) and not (DOUBT.search(sentence) or _NOT_INSTALLED.search(sentence)):
                yield Mention(runtime, match[2].decode())
