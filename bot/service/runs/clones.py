"""Keeps a worker's git clones ready before a crash needs them, and no longer than the App is installed."""

from sqlalchemy import Engine

from bot.service.workspace import Workspace, source_cache
from bot.settings import Settings
from bot.store.repositories import known_repositories

WARMING_SECONDS = 480  # within a job's ten minutes


def needs_warming(space: Workspace) -> bool:
    return not source_cache(space.settings, space.engine).is_warm(space.repo.id) and space.custom.config.source


def warm_clone(space: Workspace) -> bool:
    """False where there was nothing to do, or git failed: replies then go without the source."""
    return needs_warming(space) and source_cache(space.settings, space.engine).warm(
        space.remote, seconds=WARMING_SECONDS
    )


def purge_clones(settings: Settings, engine: Engine) -> None:
    """Of the repositories that the database no longer holds. Each worker does this for its own disk."""
    source_cache(settings, engine).keep_only(known_repositories(engine))
