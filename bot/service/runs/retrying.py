"""The Action has no queue to wait in, so it tries again on the spot."""

import time
from collections.abc import Callable
from typing import TypeVar

from bot.github.errors import RateLimitedError, UnavailableError
from bot.service.indexing.backfill import QuotaReservedError

RETRY_AFTER_SECONDS = (1, 2, 4, 8)
MAX_WAIT_SECONDS = 90  # a runner is paid for while it waits

T = TypeVar("T")


def retrying(work: Callable[[], T]) -> T:
    """All the work is done again, reads included, as a write that seemed to fail may have been made."""
    for seconds in RETRY_AFTER_SECONDS:
        try:
            return work()
        except UnavailableError:
            time.sleep(seconds)
        except RateLimitedError as error:
            wait = 60 if error.wait_seconds is None else error.wait_seconds
            if wait > MAX_WAIT_SECONDS or isinstance(error, QuotaReservedError):
                raise
            time.sleep(wait)
    return work()
