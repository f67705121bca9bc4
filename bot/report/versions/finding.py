"""The installed versions that an issue's text names.

A single version lets the bot declare a regression in public, so a number is read only where something says
whose it is: a statement, a sentence that names the runtime, or the banners and hints of runtimes.yml.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice

from bot.report.runtimes import catalogue, is_operating_system, runtime_id, searchable
from bot.report.versions.claims import Claim, find_claims
from bot.report.versions.numbers import BUILD, COMMIT, SYSTEM, VERSION, abbreviates, is_commit, normalised
from bot.report.versions.sentences import named_in_sentences
from bot.report.versions.statements import DOUBT, Mention, Statements
from bot.report.versions.worked_before import WorkedBefore, can_follow, judge_claims
from bot.text.pattern import Pattern, PatternSet

MAX_MATCHES = 50  # of one pattern: a log repeats its paths and banners many times
MAX_STATEMENTS = 1000
MAX_VERSIONS = 20  # of one runtime
_NUMBERS = {"{version}": f"v?({VERSION})", "{build}": rf"({BUILD})\b", "{system}": rf"({SYSTEM})(?:$|[^\w.+]|\.\s|\.$)"}
_PLACEHOLDER = re.compile("|".join(map(re.escape, _NUMBERS)))
_COMMIT_SUFFIX = Pattern(rf"\+(?:git|g)?(?P<commit>{COMMIT})\b")
# In a banner, under a form's heading, or after a label that starts its line.
_OWN_COMMIT = Pattern(
    r"(?m)(?:\b(?:version|build) *[:=] \d+ \(|\bbuild(?:_info)? *: b\d+-|\bversion \S+ @ "
    r"|^[#*\- ]*(?:git )?(?:commit|revision|versions?)(?: or commit| hash| id| sha| information)*"
    r"[*:=]*\s+`*\s*(?:commit )?"
    r"|\b(?:built|building|compiled|i'm|i am) (?:from|at|on) (?:\w+ )?commit:? `?)"
    rf"({COMMIT})\b"
)
# What leads up to a system that a binary, a model or an API asks for, and that the reporter may not run.
_ASKED_FOR = Pattern(
    r"\b(?:(?:built|building|compiled|compiling|linked|converted|exported) (?:for|against)(?: newer)?"
    r"|(?:available|introduced|deprecated|added|removed) (?:in|on|since|from)"
    r"|deployment target(?: is| of| to)?|targeting|needs?)\W*$"
)
_NEARBY = 80  # bytes on each side of a match in which a word can cast doubt on it


def find_versions(text: str, subject: str | None = None, packages: Iterable[str] = ()) -> dict[str, tuple[str, ...]]:
    """Runtime id -> its distinct installed versions, the most trustworthy first.

    A bare version under a "Version" heading is `subject`'s. `packages` are read besides the known ones.
    """
    subject = subject and runtime_id(subject)
    found = _named_versions(text, subject, packages)
    before = judge_claims(_claims(text, subject), found[subject]) if subject in found else None
    if subject and before and before.good:
        found[subject] = tuple(version for version in found[subject] if not abbreviates(before.good, version))
    return {runtime: versions for runtime, versions in found.items() if versions}


def find_worked_before(text: str, runtime: str | None) -> WorkedBefore | None:
    """What the text says of `runtime`'s versions. Where it calls none failing, `bad` is the installed one."""
    runtime = runtime_id(runtime or "")
    if not _claims(text, runtime):
        return None
    return judge_claims(_claims(text, runtime), _named_versions(text, runtime, [runtime]).get(runtime, ()))


def find_commits(text: str, runtime: str | None) -> tuple[str, ...]:
    """The hashes that the text gives for the reporter's own build of `runtime`, the most trustworthy first."""
    data, runtime = searchable(text), runtime_id(runtime or "")
    matches = islice(_OWN_COMMIT.compiled.finditer(data), MAX_MATCHES)
    stated = [match[1].decode() for match in matches if not DOUBT.search(_words_around(data, *match.span(1)))]
    suffixes = map(_COMMIT_SUFFIX.search, find_versions(text, runtime).get(runtime, ()))
    working = [claim.version for claim in _claims(text, runtime) if claim.works]
    commits = dict.fromkeys([*(suffix["commit"] for suffix in suffixes if suffix), *stated])
    return tuple(commit for commit in commits if is_commit(commit) and commit not in working)


@lru_cache(maxsize=2)
def _claims(text: str, runtime: str) -> tuple[Claim, ...]:
    return tuple(find_claims(text.lower().replace("\r", ""), runtime))


def _named_versions(text: str, subject: str | None, packages: Iterable[str] = ()) -> dict[str, tuple[str, ...]]:
    data = searchable(text)
    printed, hinted = _banners_and_hints(data)
    statements = Statements(data.decode(), subject, tuple(packages))
    stated = islice(statements, MAX_STATEMENTS)
    original = catalogue()[subject].fork_of if subject in catalogue() else None
    found: dict[str, list[str]] = {}
    mentions = dict.fromkeys((*printed, *stated, *statements.said(), *hinted))
    known = {mention.runtime for mention in mentions}
    in_passing = (mention for mention in named_in_sentences(data) if mention.runtime not in known)
    for runtime, number in (*mentions, *in_passing):
        if version := normalised(runtime, number):
            _add(found.setdefault(subject if subject and runtime == original else runtime, []), version)
    for runtime, number in statements.upgraded_in_vain():
        if version := normalised(runtime, number):
            found[runtime] = [each for each in found.get(runtime, ()) if not can_follow(version, each)]
            _add(found[runtime], version)
    return {runtime: tuple(found[runtime]) for runtime in sorted(found, key=is_operating_system)}


def _add(versions: list[str], version: str) -> None:
    """Of two names for one installation, the fuller stays."""
    for index, known in enumerate(versions):
        if abbreviates(version, known):
            return
        if abbreviates(known, version):
            versions[index] = version
            return
    if len(versions) < MAX_VERSIONS:
        versions.append(version)


def _banners_and_hints(data: bytes) -> tuple[list[Mention], list[Mention]]:
    sources, patterns = _patterns()
    printed: list[Mention] = []
    hinted: list[Mention] = []
    for index in patterns.matching(data):
        runtime, template, is_banner = sources[index]
        for match in islice(_pattern(template).compiled.finditer(data), MAX_MATCHES):
            if is_operating_system(runtime) and _ASKED_FOR.search(_words_before(data, match.start())):
                continue
            if not DOUBT.search(_words_around(data, *match.span())):
                number = next(filter(None, match.groups())).decode()
                (printed if is_banner else hinted).append(Mention(runtime, number))
    return printed, hinted


def _words_around(data: bytes, start: int, end: int) -> str:
    after = data[end : end + _NEARBY].partition(b"\n")[0]
    return f"{_words_before(data, start)} {after.decode(errors='replace')}"


def _words_before(data: bytes, start: int) -> str:
    return data[max(0, start - _NEARBY) : start].rpartition(b"\n")[2].decode(errors="replace")


@cache
def _patterns() -> tuple[list[tuple[str, str, bool]], PatternSet]:
    sources = [
        (runtime, template, template in entry.banners)
        for runtime, entry in catalogue().items()
        for template in (*entry.banners, *entry.hints)
    ]
    # The set only has to say which patterns are worth compiling, so a loose number will do.
    return sources, PatternSet(_PLACEHOLDER.sub(r"v?\\d[\\w.+-]*", template) for _, template, _ in sources)


@cache
def _pattern(template: str) -> Pattern:
    return Pattern(_PLACEHOLDER.sub(lambda placeholder: _NUMBERS[placeholder[0]], template))
