"""The stand-in as a test holds it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Self

from standin.accounts import ACTIONS_BOT, PERMISSIONS, Installation, Quota, Token
from standin.faults import Faults
from standin.hub import Hub
from standin.repos import Repo
from standin.server import Server
from standin.traffic import Call, Traffic

_FREE = re.compile(r"^/(user-attachments|artifact-storage)/|\.git/|/access_tokens$")


class GitHub(Hub):
    """Serves from construction until `close`, or the end of its `with` block."""

    def __init__(self, port: int = 0) -> None:
        self._server = Server(port)
        super().__init__(self._server.url)
        self.faults = Faults()
        self.calls: list[Call] = []  # every request; clear it to count afresh
        self.personal_quotas: dict[str, Quota] = defaultdict(lambda: Quota(5000))
        self._server.start(Traffic(self, self.calls, self.faults).answer)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.webhooks.close()
        self._server.stop()
        self.faults.clear()

    @property
    def api_calls(self) -> list[Call]:
        """What counts against a quota, which leaves out downloads, git and asking for a token."""
        with self.lock:
            return [call for call in self.calls if not _FREE.search(call.path)]

    @property
    def reads(self) -> list[Call]:
        return [call for call in self.api_calls if call.is_read]

    @property
    def writes(self) -> list[Call]:
        """Attempts to write, refused ones too."""
        return [call for call in self.api_calls if not call.is_read]

    def create_repo(
        self,
        full_name: str = "acme/widget",
        *,
        installed: bool = True,
        private: bool = False,
        default_branch: str = "main",
    ) -> Repo:
        """An installed repository joins its owner's installation, which is made if there is none."""
        with self.change():
            repo = Repo(self, full_name, private, default_branch)
            if installed:
                if existing := [each for each in self.installations.values() if each.account == repo.owner]:
                    existing[0].add(repo)
                else:
                    self.install(repo.owner, [repo])
            return repo

    def install(
        self, account: str, repos: Iterable[Repo] = (), *, permissions: dict[str, str] | None = None, by: str = "owner"
    ) -> Installation:
        with self.change():
            installation = Installation(self, account, dict(permissions or self.app.permissions))
            self.installations[installation.id] = installation
            for repo in repos:
                repo.installation = installation
            installation.announce("created", by)
            return installation

    def personal_token(self, login: str = "maintainer") -> str:
        return Token(login, self.personal_quotas[login]).register(self)

    def actions_token(self, repo: Repo, permissions: dict[str, str] | None = None) -> str:
        granted = {"metadata": "read"} | (PERMISSIONS if permissions is None else permissions)
        return Token(ACTIONS_BOT, repo.actions_quota, granted, only_repo=repo).register(self)

    def revoke_tokens(self) -> None:
        with self.lock:
            for token in self.tokens.values():
                token.revoked = True

    def urls_env(self) -> dict[str, str]:
        return {"GITHUB_API_URL": self.url, "GITHUB_SERVER_URL": self.url}

    def service_env(self) -> dict[str, str]:
        return self.urls_env() | {
            "GITHUB_APP_ID": str(self.app.id),
            "GITHUB_PRIVATE_KEY": self.app.private_key,
            "GITHUB_WEBHOOK_SECRET": self.webhooks.secret,
        }

    def action_env(self, repo: Repo, permissions: dict[str, str] | None = None) -> dict[str, str]:
        """A workflow run's variables. `Webhook.as_action_event` gives those of its event."""
        return self.urls_env() | {
            "GITHUB_TOKEN": self.actions_token(repo, permissions),
            "GITHUB_REPOSITORY": repo.full_name,
            "GITHUB_REPOSITORY_ID": str(repo.id),
        }
