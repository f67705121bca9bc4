"""Keeps a long-lived worker's memory flat."""

import ctypes
import gc

from bot.text.pattern import release_automata

JOBS_PER_RELEASE = 100
_M_ARENA_MAX = -8


def settle_memory() -> None:
    """Once, when all is imported."""
    # DBOS's queries leave cycles behind. Without the libraries to walk through, full collections can be frequent.
    gc.freeze()
    gc.collect()
    gc.set_threshold(700, 10, 1)
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)  # a heap for each thread costs memory, and only one runs at a time


def release_memory() -> None:
    release_automata()
    _tell_glibc("malloc_trim", 0)  # or their pages stay with the process


def _tell_glibc(name: str, *arguments: int) -> None:
    if function := getattr(ctypes.CDLL(None), name, None):
        function(*arguments)
