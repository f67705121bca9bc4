"""What every use case needs in order to work on one repository."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Engine

from bot.github.repository import Repository
from bot.service.customisation import Customisation
from bot.service.remote import connect, login_for
from bot.settings import Settings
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

    def note(self, **columns: Any) -> None:
        """Records a chore's progress."""
        update_repository(self.engine, self.repo.id, **columns)
        self.state = replace(self.state, **columns)


def open_workspace(name: str, settings: Settings) -> Workspace:
    """For the command line and the Action."""
    repo, app = connect(name, settings)
    return Workspace.open(repo, login_for(repo, app, settings), settings, open_database(settings.database_url))
