"""Compares the reporter's version with the one that has the fix."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from packaging.version import InvalidVersion, Version

from bot.report.runtimes import runtime_id

_BUILD_NUMBER = re.compile(r"b(\d{1,9})")
_PULL_REQUEST = re.compile(r"https?://[^\s<>]+/pull/\d+")
_COMMIT_SUFFIX = re.compile(r"git|(?:^|\.)g?[0-9a-f]{7,40}(?:\.|$)")


class Verdict(StrEnum):
    UPGRADE = "upgrade"
    REGRESSION = "regression"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class FixStatus:
    verdict: Verdict
    runtime: str
    fix: str
    installed: str | None = None  # None when no version that can be compared was named
    has_fix: bool = False  # also where that is too weak to call a regression

    @property
    def released(self) -> bool:
        return not _PULL_REQUEST.fullmatch(self.fix)


def check_fix(fix: str) -> str:
    if parse_version(fix) is None and not _PULL_REQUEST.fullmatch(fix):
        raise ValueError("must be a release (1.2.0), a build number (b4521) or the URL of a merged pull request")
    return fix


def judge_fix(fixed_in: Mapping[str, str], versions: Mapping[str, Sequence[str]], confirmed: bool) -> FixStatus | None:
    """The status for the first runtime whose version can be compared, or else for the first that is listed."""
    statuses = [
        _judge(runtime_id(name), fix, versions.get(runtime_id(name), ()), confirmed) for name, fix in fixed_in.items()
    ]
    return min(statuses, key=lambda status: status.installed is None, default=None)


def _judge(runtime: str, fix: str, named: Sequence[str], confirmed: bool) -> FixStatus:
    outcomes = {_has_fix(version, fix) for version in named}
    if outcomes == {False}:
        return FixStatus(Verdict.UPGRADE, runtime, fix, named[0])
    if outcomes == {True}:
        verdict = Verdict.REGRESSION if confirmed and len(named) == 1 else Verdict.UNKNOWN
        return FixStatus(verdict, runtime, fix, named[0], has_fix=True)
    return FixStatus(Verdict.UNKNOWN, runtime, fix)


def _has_fix(installed: str, fix: str) -> bool | None:
    ours, fixed = parse_version(installed), parse_version(fix)
    if isinstance(ours, int) and isinstance(fixed, int):
        return ours >= fixed
    if isinstance(ours, Version) and isinstance(fixed, Version) and not _is_development_build(ours):
        # "2.17" may stand for any 2.17.x, and so for one before a fix in 2.17.1 or after it.
        too_vague = len(ours.release) < len(fixed.release) and ours.release == fixed.release[: len(ours.release)]
        return None if too_vague and ours < fixed else Version(ours.public) >= fixed
    return None


def parse_version(version: str) -> Version | int | None:
    if build := _BUILD_NUMBER.fullmatch(version):
        return int(build[1])
    try:
        return Version(version)
    except (InvalidVersion, ValueError):
        return None


def _is_development_build(version: Version) -> bool:
    """Such a number names the next release, and says little about which commits the build holds."""
    return version.is_devrelease or version.pre == ("a", 0) or bool(_COMMIT_SUFFIX.search(version.local or ""))
