"""One report, before the history as it stood at one moment."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from packaging.version import Version

from bot.extract import Crash
from bot.report.reading import Report
from bot.source.cites import Cite, cites_of
from bot.source.commits import Mainline
from bot.source.evidence import Evidence
from bot.source.files import Change, Files
from bot.source.model import Commit, Lead, Origin, Sign
from bot.source.releases import Releases, version_of
from bot.text.pattern import Pattern

DAY = 86_400
MAX_UNTAGGED_BUILDS = 30

_LOCAL_COMMIT = Pattern(r"(?:git|g)?(?P<sha>[0-9a-f]{7,40})\b")


@dataclass(frozen=True)
class Inquiry:
    mainline: Mainline
    releases: Releases
    files: Files
    report: Report
    project: str  # the runtime's id or the package's name, under which reports give this repository's version
    before: datetime | None
    tip: int  # the newest position that existed then

    @cached_property
    def crash(self) -> Crash:
        return self.report.primary or Crash("", "", "")

    @cached_property
    def cites(self) -> list[Cite]:
        return cites_of(self.report)

    @cached_property
    def evidence(self) -> Evidence:
        return Evidence(self.report, self.crash)

    @cached_property
    def now(self) -> datetime:
        return self.before or datetime.now(UTC)

    def commit_named(self, name: str) -> str | None:
        """By a version, a build or a hash, if it existed by then."""
        version = version_of(name)
        if version and (built := _LOCAL_COMMIT.match(version.local or "")):  # some commits after that version
            name, version = built["sha"], None
        if release := version and self.releases.named(version, self.before):
            return release.commit
        if version and version.epoch:
            return self._untagged_build(version.major)
        untagged = self.mainline.of_version(version.public, self.tip) if version else None
        commit = untagged or self.mainline.resolve(name)
        return commit.sha if commit and commit.time <= self.now else None

    def _untagged_build(self, number: int) -> str | None:
        """Builds count commits, and one whose checks failed has no tag."""
        for gap in range(1, min(number, MAX_UNTAGGED_BUILDS)):
            release = self.releases.named(Version(f"1!{number - gap}"), self.before)
            if release and (position := self.mainline.position(release.commit)) is not None:
                return self.mainline.shas[position + gap] if position + gap <= self.tip else None
        return None

    def commit_at(self, position: int) -> Commit:
        return self.mainline.author_of(position)

    def commit_of(self, change: Change) -> Commit:
        return self.mainline.author_of(change.position, change.path)

    def days_ago(self, days: float) -> int:
        """The newest position that is at least so old, or -1."""
        position = self.mainline.newest(datetime.fromtimestamp(self.now.timestamp() - days * DAY, UTC))
        return -1 if position is None else min(position, self.tip)

    def lead(self, sign: Sign, commit: Commit, place: Origin | None = None, name: str = "") -> Lead:
        release = self.releases.first_with(commit, self.before)
        age, tagged = max(0, (self.now - commit.time).days), bool(self.releases.published(self.before))
        return Lead(sign, commit, release.tag if release else None, place, name, age, tagged)
