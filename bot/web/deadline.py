"""Bounds the wait for the database. No driver's timeout covers every way of hanging, and GitHub waits 10 seconds."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from bot.store.faults import reason

MAX_DATABASE_SECONDS = 4

_Result = TypeVar("_Result")


class DatabaseAwayError(Exception):
    """A write that had begun may still happen."""


class Deadline:
    """Calls run one at a time, on a thread of their own."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "database")

    def call(self, work: Callable[[], _Result]) -> _Result:
        future = self._thread.submit(work)
        try:
            return future.result(MAX_DATABASE_SECONDS)
        except TimeoutError:
            future.cancel()
            raise DatabaseAwayError(f"the database did not answer in {MAX_DATABASE_SECONDS} seconds") from None
        except SQLAlchemyError as error:
            raise DatabaseAwayError(reason(error)) from None
