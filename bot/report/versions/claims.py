"""What a reporter says of versions: that one worked, or that one fails."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.report.runtimes import canonical_name, catalogue, runtime_id
from bot.report.versions.numbers import BUILD, COMMIT, VERSION, is_commit, normalised
from bot.text.pattern import Pattern

MAX_LINES = 60
MAX_LINE = 1000  # characters

_TROUBLE_FREE = (
    r"(?:no|without(?: any)?) (?:such )?(?:issue|problem|error|crash)\w*|(?:is|was) ok(?:ay)?"
    r"|(?:did|does)(?: not|n't) (?:happen|occur|crash)|(?:ran|runs) (?:successfully|correctly|normally)"
)
_CUE = (
    r"\b(?:work(?:s|ed|ing)|fine|good|bad commit|bisect\w*|downgrad\w+|revert\w*|roll\w* back|regression"
    rf"|up(?:grad|dat)(?:e|ed|ing)\b[^\n]{{0,60}}(?:from|->)|{_TROUBLE_FREE})\b"
)
# A heading, or a line that ends with a colon, goes on in the next one.
_LINE = Pattern(rf"(?m)^(?P<line>[^\n]*{_CUE}[^\n]*)(?:\n\s*(?:```\w*\s+)?(?P<next>[^\n#]*\d[^\n]*))?")
_LINK = Pattern(
    rf"\[[^\]]*\]\(\S*/commits?/(?P<linked>{COMMIT})\)|https?://(?:\S*/(?:commits?|tag)/(?P<bare>[\w.]+)|\S+)"
)
_MARKUP = str.maketrans("’", "'", '*`"')
_SENTENCE_END = re.compile(r"[.!](?: |$)")
_CLAUSE_END = re.compile(
    r"\b(?:but|while|whereas|however|although|though|until|and(?= (?!v?\d|b\d)))\b|;|, (?!v?\d|b\d|and)"
)
_NUMBER = Pattern(
    r"(?:^|[ (\[])(?:(?P<word>[a-z][\w.+-]*?)(?P<worded> (?:version|release|build|commit|tag)s?)?(?:[ :=@(<-]+|:? ))??"
    rf"(?P<number>(?P<v>v)?(?:{COMMIT}|{VERSION}|b?{BUILD}))(?P<after>[.-]\w|\w| ?(?:%|[kmg]i?b|m?s|tokens?)\b)?"
)
_NAMES_A_VERSION = frozenset({"version", "versions", "release", "build", "commit", "tag", "hash"})
_NAMES_NOTHING = _NAMES_A_VERSION | {
    "", "in", "on", "with", "to", "from", "at", "under", "using", "for", "by", "since", "of", "the", "is", "was",
    "and", "or", "but", "while", "whereas", "though", "although", "until", "both",
    "previous", "older", "old", "last", "latest", "good", "bad", "working", "works", "worked", "upgrade",
}  # fmt: skip
_OTHER_SOFTWARE = Pattern(
    r"\b(?:python|kernel|driver|firmware|ubuntu|xcode|gcc|clang|cuda|ndk|ios|macos|android|model)s?\b"
)

_UNSURE = Pattern(r"\b(?:if|whether|should|would|might|may|maybe|will|could|not sure|hope|expect\w*)\b|\?|^\W*\[[ x]\]")
_FIRST_BAD = Pattern(
    r"first bad (?:commit|version|build|release)|bisect\w*(?: \w+){0,4} to\b"
    r"|regression(?: \w+){0,2} (?:in|since|by|with)\b"
)
_FAILS = Pattern(
    r"(?:\bnot|n'?t|\bno longer|\bnever|\bnothing|\bnone|\bneither|\bstop\w*)"
    r"(?: \w+){0,3} (?:work|help|fix|fine|good|run)"
    r"|\b(?:fail\w*|crash\w*|br(?:oke|eak)\w*|errors?|bad|segfault\w*|still|persists?|hangs?)\b"
    r"|\bsame(?: (?:issue|problem|result|thing|behav\w+|here|with|on|in|for|as)\b|\W*$)"
)
_NO_TROUBLE = Pattern(rf"\b(?:{_TROUBLE_FREE})\b")
_CURED = Pattern(r"\b(?:fixe[sd]|(?:re)?solve[sd]) (?:the|this) \w+")
_WORKS = Pattern(
    r"\b(?:work(?:s|ed)|(?:is|are|was|were|last|known) working|working (?:version|build|commit|release)"
    r"|used to work|fine|(?:last|known|bisect|is|was) good|good (?:version|build|commit|release))\b"
    r"|^\W*(?:good|working):|\b(?:downgrad|revert|roll\w* back).* (?:fix|resolv|solv|help)\w*"
)
_PAST = Pattern(
    r"\b(?:worked|ran|did|didn|was|were|used to|last|previous\w*|older|earlier|downgrad\w+|revert\w*|back to)\b"
)
_UPGRADE = Pattern(r"\b(?:after|since|when)\b.{0,30}\bup(?:grad|dat)\w+\b.*(?: from .* to |->)")
_NOT_THAT_ONE = Pattern(r"\b(?:before|prior to|after|(?:old|earli|low)er than) (?:\w+ )?[vb]?\d|< ?[vb]?\d")


class Claim(NamedTuple):
    version: str  # normalised, or a commit's hash
    works: bool
    tells_of_change: bool  # even alone, it says that things were once otherwise


def find_claims(text: str, runtime: str) -> Iterator[Claim]:
    """`text` is in lower case."""
    for found in islice(_LINE.find_all(text), MAX_LINES):
        line, following = (_plain(found[part]) for part in ("line", "next"))
        if line.startswith("#") or line.endswith(":"):
            yield from _in_answer(line, following, runtime)
        else:
            for sentence in _SENTENCE_END.split(f"{line}. {following}"):
                yield from _in_sentence(sentence, runtime)


def _plain(line: str) -> str:
    unlinked = _LINK.replace(line[:MAX_LINE], lambda link: link["linked"] or link["bare"])
    return " ".join(unlinked.translate(_MARKUP).split())


def _in_answer(heading: str, answer: str, runtime: str) -> Iterator[Claim]:
    """A form's field counts when it holds a version and little else. A sentence there speaks for itself."""
    is_bare = len(answer.partition("(")[0].split()) <= len(("commit", "1a2b3c4", "#12")) and not answer.startswith(
        "after"
    )
    for sentence in _SENTENCE_END.split(f"{heading.rstrip(':')}: {answer}" if is_bare else f"{heading}. {answer}"):
        yield from _in_sentence(sentence, runtime)


def _in_sentence(sentence: str, runtime: str) -> Iterator[Claim]:
    numbers = [number for number in _NUMBER.find_all(sentence) if not number["after"]]
    if not numbers or _UNSURE.search(sentence):
        return
    # Where other software is named, a number without a name may well be its.
    is_mixed = bool(_OTHER_SOFTWARE.search(sentence)) or any(_is_anothers(number, runtime) for number in numbers)
    if _UPGRADE.search(sentence):
        versions = _versions(sentence.replace("->", " to "), runtime, is_mixed)
        if len(versions) == len(("from", "to")):
            yield from (Claim(versions[0], True, True), Claim(versions[1], False, True))
            return
    for clause in _CLAUSE_END.split(sentence):
        yield from _in_clause(clause, _versions(clause, runtime, is_mixed))


def _in_clause(clause: str, versions: list[str]) -> Iterator[Claim]:
    if _FIRST_BAD.search(clause):
        yield from (Claim(version, False, True) for version in versions[:1])
    elif _FAILS.search(_CURED.remove(_NO_TROUBLE.remove(clause))):
        yield from (Claim(version, False, False) for version in versions)
    elif (_WORKS.search(clause) or _NO_TROUBLE.search(clause)) and not _NOT_THAT_ONE.search(clause):
        yield from (Claim(version, True, bool(_PAST.search(clause))) for version in versions)


def _versions(clause: str, runtime: str, is_mixed: bool) -> list[str]:
    versions = []
    for found in _NUMBER.find_all(clause):
        number, is_named = found["number"].removeprefix("v"), _is_its_name(found["word"], runtime)
        if found["after"] or not (is_named or found["word"] in _NAMES_NOTHING or is_commit(number)):
            continue
        if is_commit(number):
            versions.append(number)
        elif (is_named or (not is_mixed and _is_marked(found, runtime))) and (version := normalised(runtime, number)):
            versions.append(version)
    return versions


def _is_its_name(word: str, runtime: str) -> bool:
    return bool(word) and canonical_name(runtime_id(word)) == canonical_name(runtime)


def _is_anothers(found: dict[str, str], runtime: str) -> bool:
    if "." not in found["number"] or _is_its_name(found["word"], runtime):
        return False
    return found["word"] not in _NAMES_NOTHING


def _is_marked(found: dict[str, str], runtime: str) -> bool:
    """Whether a number without a name can only be a version, and is no size or setting."""
    number, entry = found["number"], catalogue().get(runtime)
    if "+" in number:  # a build of some package, for a platform
        return False
    if found["v"] or found["worded"] or found["word"] in _NAMES_A_VERSION or number.startswith("b"):
        return True
    return number.count(".") > 1 or bool("." in number and entry and entry.releases)
