"""Chooses among the earlier issues that have the same crash."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from bot.report.thread import Issue

MAX_LINKS = 3


@dataclass(frozen=True, slots=True)
class Earlier:
    """Another issue with the same crash."""

    number: int
    state: str = "open"
    state_reason: str | None = None
    closed_by: int | None = None

    @classmethod
    def of(cls, issue: Issue) -> "Earlier":
        return cls(issue.number or 0, issue.state, issue.state_reason, issue.closed_by)


def worth_linking(numbers: Iterable[int]) -> list[int]:
    """The first report, where the discussion usually is, and the latest ones, which show whether it still happens."""
    ordered = sorted(set(numbers))
    return ordered[:1] + ordered[1:][1 - MAX_LINKS :]


class Memory:
    """The history within one file of issues: a few links per repository and fingerprint."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, str], list[Earlier]] = defaultdict(list)

    def earlier(self, repo: str, fingerprint: str | None, number: int | None) -> tuple[Earlier, ...]:
        return tuple(each for each in self._seen.get((repo.lower(), fingerprint or ""), ()) if each.number != number)

    def remember(self, repo: str, fingerprints: Iterable[str], issue: Earlier) -> None:
        for key in {(repo.lower(), fingerprint) for fingerprint in fingerprints}:
            by_number = {each.number: each for each in [*self._seen[key], issue]}
            self._seen[key] = [by_number[number] for number in worth_linking(by_number)]
