"""What a check of `dejacrash doctor` comes to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from bot.errors import ExplainedError
from bot.github.errors import GoneError, RateLimitedError, UnavailableError


class Grade(StrEnum):
    OK = "ok"
    NOT_CHECKED = "skip"
    WARNING = "warn"
    FAILURE = "FAIL"


@dataclass(frozen=True, slots=True)
class Check:
    status: Grade
    subject: str
    text: str
    fix: str = ""


def guarded(subject: str, findings: Iterable[Check], fix: str) -> Iterator[Check]:
    """Turns a check's exception into a finding, so that the other checks still run."""
    try:
        yield from findings
    except GoneError as error:  # older and partial servers lack some endpoints
        yield Check(Grade.NOT_CHECKED, subject, f"could not check: {error}")
    except ExplainedError as error:
        yield failure(subject, error, fix)


def failure(subject: str, error: ExplainedError, fix: str) -> Check:
    if isinstance(error, RateLimitedError):
        fix = "Run this again when the rate limit has passed."
    elif isinstance(error, UnavailableError):
        fix = "Check GITHUB_API_URL and the network, and run this again."
    return Check(Grade.FAILURE, subject, str(error), fix)
