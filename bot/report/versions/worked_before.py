"""The version that a report says worked, and the one that it says fails. It sets a label, so in doubt there is none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.report.versions.claims import Claim
from bot.report.versions.numbers import is_commit

_RELEASE = re.compile(r"b?([\d.]*)(?:post(\d+))?")


class WorkedBefore(NamedTuple):
    """Each is a version as `find_versions` spells it, a build such as `b4521`, or a commit's hash."""

    good: str | None  # None where only the first bad one is named
    bad: str | None  # None where the report names no version that fails


def judge_claims(claims: Sequence[Claim], installed: Sequence[str]) -> WorkedBefore | None:
    """The newest that worked and the oldest that fails, provided that they are in that order."""
    failing = [
        claim.version for claim in sorted(claims, key=lambda claim: not claim.tells_of_change) if not claim.works
    ]
    working = [claim for claim in claims if claim.works and claim.version not in failing]
    if not working:
        first_bad = (claim.version for claim in claims if claim.tells_of_change and not claim.works)
        is_contradicted = any(claim.works for claim in claims)
        return None if is_contradicted else next((WorkedBefore(None, version) for version in first_bad), None)
    good = max(working, key=lambda claim: _order(claim.version))
    candidates = (
        [version for version in failing if is_commit(version) == is_commit(good.version)] or failing or installed
    )
    later = [version for version in candidates if can_follow(version, good.version)]
    if later and (failing or good.tells_of_change or not is_commit(good.version)):
        return WorkedBefore(good.version, later[0] if is_commit(later[0]) else min(filter(_order, later), key=_order))
    return WorkedBefore(good.version, None) if good.tells_of_change and not candidates else None


def can_follow(version: str, good: str) -> bool:
    if is_commit(version) or is_commit(good):
        return not (version.startswith(good) or good.startswith(version))
    mine, its = _order(version), _order(good)
    return mine[: len(its)] > its or (mine > its and ".post" in version)  # 2.7 may well stand for 2.7.1


def _order(version: str) -> tuple[int, ...]:
    """Empty for a commit. A release and its pre-releases are level: people leave the suffix out."""
    found = None if is_commit(version) else _RELEASE.match(version)
    return tuple(int(part) for part in (*found[1].split("."), found[2]) if part) if found else ()
