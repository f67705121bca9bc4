"""Whether the error text that a rule looks for is still in the code.

Text counts as gone only if an earlier revision has it. What was never there is some other library's, or the
system's, or is put together at run time.
"""

import string
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.diagnose.rules.fragments import AllOf, Wording, fragments, wording_of
from bot.diagnose.rules.rule import Rule
from bot.report.runtimes import runtimes_in_use
from bot.source.commits import Mainline
from bot.source.files import Files, is_searched
from bot.source.git import Git

MIN_LETTERS = 12  # fewer are found anywhere
EARLIER_REVISIONS = 8
BATCH = 500  # files in memory at once

_NOT_LETTERS = bytes(set(range(256)) - set((string.ascii_letters + string.digits).encode()))
_COMMENTS = ("//", "# ", "* ", "/*")
_SEARCHES = ("ontains(", ".find(", "strstr(", " in str(")


class Presence(StrEnum):
    PRESENT = "present"
    GONE = "gone"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Verified:
    id: str
    state: Presence
    fixed: bool  # the rule has `fixed_in`, so it is meant for older releases
    text: str = ""  # the fragment that decided
    path: str = ""  # where it is, or last was
    commit: str = ""


class _Sighting(NamedTuple):
    state: Presence
    path: str = ""
    commit: str = ""


_UNSEEN = _Sighting(Presence.UNKNOWN)


def runtime_of(git: Git) -> str | None:
    """By the names of the remotes and of the folder."""
    git.run("rev-parse", "--git-dir")
    remotes = git.text("config", "--get-regexp", r"^remote\..*\.url$", may_find_nothing=True).splitlines()
    places = (place.rstrip("/").removesuffix("/.git").removesuffix(".git") for place in (*remotes, str(git.folder)))
    return next((runtime for place in places for runtime in runtimes_in_use(None, repo=place)), None)


def verify_rules(rules: Sequence[Rule], git: Git) -> list[Verified]:
    """Raises GitError."""
    wordings = [wording_of(rule) for rule in rules]
    seen = _sightings({text for wording in wordings for text in _telling(wording)}, git)
    verified = []
    for rule, wording in zip(rules, wordings, strict=True):
        state = _state(wording, seen)
        deciding = (text for text in _telling(wording) if seen.get(text, _UNSEEN).state is state)
        text = max(deciding, key=len, default="")
        _, path, commit = seen.get(text, _UNSEEN)
        verified.append(Verified(rule.id, state, bool(rule.fixed_in), " ".join(text.split()), path, commit))
    return verified


def _state(wording: Wording, seen: Mapping[str, _Sighting]) -> Presence:
    if isinstance(wording, str):
        return seen.get(wording, _UNSEEN).state
    states = {_state(part, seen) for part in wording.parts}
    if Presence.GONE in states and (isinstance(wording, AllOf) or len(states) == 1):
        return Presence.GONE
    return Presence.PRESENT if Presence.PRESENT in states else Presence.UNKNOWN


def _telling(wording: Wording) -> Iterator[str]:
    return (text for text in fragments(wording) if len(_letters(text)) >= MIN_LETTERS)


def _sightings(texts: set[str], git: Git) -> dict[str, _Sighting]:
    """The newest for each text. A file that revisions share is read once."""
    mainline = Mainline(git)
    files = Files(git, mainline)
    missing, seen, read = {text: _letters(text) for text in texts}, dict[str, _Sighting](), set[str]()
    for age, commit in enumerate(_revisions(mainline.shas[::-1])):
        unread = [(path, blob) for path, blob in files.tree(commit).blobs.items() if is_searched(path)]
        unread = [(path, blob) for path, blob in unread if blob not in read]
        read.update(blob for _, blob in unread)
        for start in range(0, len(unread), BATCH):
            if not missing:
                return seen
            batch = unread[start : start + BATCH]
            codes = files.blobs([blob for _, blob in batch])
            for path, blob in batch:
                for text in _held_by(codes[blob], missing):
                    seen[text] = _Sighting(Presence.GONE if age else Presence.PRESENT, path, commit)
                    del missing[text]
    return seen


def _revisions(commits: Sequence[str]) -> list[str]:
    """HEAD, and some that are spread evenly back to the first commit."""
    steps = range(EARLIER_REVISIONS + 1)
    return list(dict.fromkeys(commits[-(-step * (len(commits) - 1) // EARLIER_REVISIONS)] for step in steps))


def _held_by(code: str, wanted: Mapping[str, bytes]) -> list[str]:
    letters = _letters(code)
    found = [text for text, each in wanted.items() if each in letters]
    if found:
        letters = _letters("\n".join(line for line in code.split("\n") if not _only_quotes(line)))
    return [text for text in found if wanted[text] in letters]


def _only_quotes(line: str) -> bool:
    """A comment, or a test of a caught error, may hold any library's text."""
    return line.lstrip().startswith(_COMMENTS) or any(call in line for call in _SEARCHES)


def _letters(text: str) -> bytes:
    """Without all that differs where a literal is wrapped over lines, or joined from several."""
    plain = text.encode(errors="replace").replace(b"\\n", b"").replace(b' f"', b"").replace(b" f'", b"")
    return plain.translate(None, _NOT_LETTERS).lower()
