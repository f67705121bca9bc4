"""What every use case needs in order to work on one repository."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sqlalchemy import Engine

from bot.github.repository import Repository
from bot.service.customisation import Customisation
from bot.service.remote import connect, login_for
from bot.settings import Settings
from bot.source.cache import Remote, SourceCache
from bot.source.repository import Source
from bot.store.database import open_database
from bot.store.index.crashes import CrashIndex
from bot.store.repositories import RepositoryState, register_repository, update_repository


@dataclass
class Workspace:
    """Good for one job: it remembers roles, config and rules as they were when first read."""

    repo: Repository
    login: str  # the name under which we write
    settings: Settings
    engine: Engine
    state: RepositoryState
    custom: Customisation

    @classmethod
    def open(
        cls, repo: Repository, login: str, settings: Settings, engine: Engine, installation_id: int | None = None
    ) -> "Workspace":
        state = register_repository(engine, repo.id, repo.name, installation_id)
        return cls(repo, login, settings, engine, state, Customisation(repo))

    @property
    def index(self) -> CrashIndex:
        return CrashIndex(self.engine, self.repo.id)

    @property
    def remote(self) -> Remote:
        return remote_of(self.repo, self.settings)

    @cached_property
    def source(self) -> Source | None:
        """None where the config turns it off, or the history cannot be had soon."""
        if not self.custom.config.source:
            return None
        return source_cache(self.settings, self.engine).source(self.remote, refresh=True)  # a fix may be minutes old

    def note(self, **columns: Any) -> None:
        """Records a chore's progress."""
        update_repository(self.engine, self.repo.id, **columns)
        self.state = replace(self.state, **columns)


def remote_of(repo: Repository, settings: Settings) -> Remote:
    return Remote(repo.id, f"{settings.server_url}/{repo.name}", repo.transport.token())


def source_cache(settings: Settings, engine: Engine) -> SourceCache:
    """By default beside an SQLite file, so that it shares that file's disk and its life."""
    if engine.dialect.name == "sqlite":
        default = f"{engine.url.database}.source"
    else:
        default = f"{settings.get('XDG_CACHE_HOME', '~/.cache')}/dejacrash/source"
    folder = Path(settings.get("DEJACRASH_SOURCE_DIR", default)).expanduser()
    # A workflow's run has one issue to look at, and nowhere to keep a clone.
    return SourceCache(folder, settings.source_megabytes * 2**20, blobless=settings.is_workflow_run)


def open_workspace(name: str, settings: Settings) -> Workspace:
    """For the command line."""
    repo, app = connect(name, settings)
    return Workspace.open(repo, login_for(repo, app, settings), settings, open_database(settings.database_url))
