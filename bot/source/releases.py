"""The repository's tags: which are releases, which one a version names, and which have a commit."""

from datetime import UTC, datetime

from packaging.version import InvalidVersion, Version

from bot.source.commits import MAX_BRANCH, Mainline
from bot.source.git import Git
from bot.source.model import Commit, Release
from bot.text.pattern import Pattern

MAX_BRANCHED_RELEASES = 30  # that are searched for a cherry-pick
FIRST_DATE = 2000_01_01  # in a version, where only a nightly has so large a number

_FIELDS = (
    "%(refname:strip=2) %(creatordate:unix) %(committerdate:unix)%(*committerdate:unix)"
    " %(objecttype) %(objectname) %(*objecttype) %(*objectname)"
)
_TAG = Pattern(r"(?P<prefix>(?:[A-Za-z][\w.]*[-/_])*[vV]?)(?P<number>\d{1,8}\.\d[\w.+-]{0,40})|(?P<build>b\d{1,8})")
_PICKED = Pattern(r"cherry picked from commit (?P<sha>[0-9a-f]{40})")


def version_of(name: str) -> Version | None:
    """Of a tag or of what a report says. Builds such as b1234 get an epoch, so they never equal a version."""
    parts = _TAG.fullmatch(name)
    try:
        return Version(parts["number"] or f"1!{name[1:]}") if parts else None
    except InvalidVersion:
        return None


class Releases:
    def __init__(self, git: Git, mainline: Mainline) -> None:
        self._mainline = mainline
        self._picks: dict[str, frozenset[str]] = {}
        self._tags: dict[Version, Release] = {}
        families: dict[str, dict[Version, Release]] = {}
        committed: dict[str, int] = {}
        for row in git.text("for-each-ref", f"--format={_FIELDS}", "refs/tags").split("\n"):
            tag, *fields = row.rstrip(" ").split(" ")  # a name may hold any other white space
            parts, version = _TAG.fullmatch(tag), version_of(tag)
            if parts and version and fields[-2] == "commit" and fields[0].isdigit():
                committed[tag] = int(fields[1] or 0)
                release = Release(tag, fields[-1], datetime.fromtimestamp(int(fields[0]), UTC))
                families.setdefault(parts["prefix"].lower().removesuffix("v"), {})[version] = release
        # Tags with a prefix are a part's ("gguf-v0.9") or a nightly's, unless there are no others.
        own = families.get("") or max(families.values(), key=len, default={})
        for family in families.values():
            self._tags |= {version: release for version, release in family.items() if version.is_prerelease}
        self._tags |= own
        final = [(committed[release.tag], version) for version, release in own.items() if _is_final(version)]
        self._final = [own[version] for _, version in sorted(final)]

    def named(self, version: Version, before: datetime | None) -> Release | None:
        """The tag of exactly this version, be it a candidate or a nightly."""
        release = self._tags.get(Version(version.public))
        return release if release and (before is None or release.time <= before) else None

    def published(self, before: datetime | None) -> list[Release]:
        """In the order of their commits: a tag may be made late."""
        return [release for release in self._final if before is None or release.time <= before]

    def first_with(self, commit: Commit, before: datetime | None) -> Release | None:
        searched = 0
        for release in self.published(before):
            if release.time >= commit.time and searched < MAX_BRANCHED_RELEASES:
                if self.contains(release.commit, commit):
                    return release
                searched += self._mainline.position(release.commit) is None
        return None

    def contains(self, revision: str, commit: Commit) -> bool:
        """Whether the revision has the commit or a cherry-pick of it."""
        position, base = self._mainline.arrival(commit.sha), self._mainline.base(revision)
        if position is not None and base is not None and position <= base:
            return True
        return self._mainline.position(revision) is None and not self._picked(revision).isdisjoint(_names(commit))

    def _picked(self, revision: str) -> frozenset[str]:
        if revision not in self._picks:
            names: set[str] = set()
            base = self._mainline.shas[self._mainline.base(revision) or 0]
            for commit, message in self._mainline.log(f"-{MAX_BRANCH}", revision, f"^{base}"):
                names |= {*_names(commit), commit.subject, *(each["sha"] for each in _PICKED.find_all(message))}
            self._picks[revision] = frozenset(names)
        return self._picks[revision]


def _is_final(version: Version) -> bool:
    is_dated = any(number >= FIRST_DATE for number in (*version.release[1:], version.post or 0))
    return not (version.is_prerelease or version.local or is_dated)


def _names(commit: Commit) -> list[str]:
    """What a cherry-pick keeps. It may add its own pull request's number, and a short subject needs its date."""
    numbered = [f"{commit.subject} (#{commit.pull})"] if commit.pull else []
    subject = commit.subject if len(commit.subject.split()) > 3 else f"{commit.authored} {commit.subject}"
    return [commit.sha, *numbered, subject]
