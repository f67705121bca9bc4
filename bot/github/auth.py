"""Who we are to GitHub: an App and its installations, or the holder of a token."""

import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from github import Auth

from bot.errors import InputError
from bot.github.errors import GoneError, RefusedError, UnauthorizedError
from bot.github.payloads import parse_time
from bot.github.transport import Transport
from bot.settings import Settings

ACTIONS_LOGIN = "github-actions[bot]"
_TOKEN_SECONDS = 50 * 60  # GitHub's last an hour
_NEW_FOR_SECONDS = 30
_JWT_SECONDS = 60  # PyGithub's last five minutes


@dataclass(frozen=True, slots=True)
class Token:
    """A fixed token, or none: public repositories can be read without one."""

    value: str = ""
    _given_at: float = field(default_factory=time.monotonic)

    def authorization(self) -> str | None:
        return f"Bearer {self.value}" if self.value else None

    def renew(self) -> bool:
        return False

    def is_new(self) -> bool:
        """A workflow's token is made for its job."""
        return self.value.startswith("ghs_") and time.monotonic() - self._given_at < _NEW_FOR_SECONDS

    def __repr__(self) -> str:
        return "Token(...)"


def token_holder(transport: Transport) -> str:
    """Raises UnauthorizedError for a wrong token."""
    try:
        return str(transport.request("GET", "/user", patient=False).data["login"])
    except RefusedError:  # a workflow's token is no user
        return ACTIONS_LOGIN


def token_login(transport: Transport) -> str:
    try:
        return token_holder(transport)
    except UnauthorizedError:  # as without a token
        return ACTIONS_LOGIN


@dataclass(frozen=True, slots=True)
class Installation:
    id: int
    suspended: bool


class App:
    def __init__(self, settings: Settings) -> None:
        self._api_url = settings.api_url
        self._jwt, self._jwt_expires = "", 0.0
        self._tokens: dict[int, _InstallationToken] = {}
        setting, key = settings.private_key
        self._auth = Auth.AppAuth(settings.app_id, key)
        try:
            self.authorization()
        except Exception:  # PyJWT and cryptography raise many kinds, and their text may quote the key
            raise InputError(f"{setting} does not hold an RSA private key in PEM format") from None

    def authorization(self) -> str:
        if time.time() >= self._jwt_expires:  # loading the key to sign costs some 40 ms of CPU
            self._jwt, self._jwt_expires = self._auth.token, time.time() + _JWT_SECONDS
        return f"Bearer {self._jwt}"

    def renew(self) -> bool:
        return False

    def is_new(self) -> bool:
        return False

    def transport(self) -> Transport:
        return Transport(self._api_url, self)

    @cached_property
    def login(self) -> str:
        return f"{self.describe()['slug']}[bot]"

    def describe(self) -> dict[str, Any]:
        """The App's registration: its slug, permissions and events."""
        return dict(self.transport().get("/app"))

    def describe_webhook(self) -> dict[str, Any]:
        return dict(self.transport().get("/app/hook/config"))

    def describe_installations(self) -> Iterator[dict[str, Any]]:
        return self.transport().items("/app/installations")

    def describe_installation_of(self, repo: str) -> dict[str, Any]:
        return dict(self.transport().get(f"/repos/{repo}/installation"))

    def installations(self) -> Iterator[Installation]:
        for data in self.describe_installations():
            yield Installation(data["id"], bool(data.get("suspended_at")))

    def installed_at(self, installation_id: int) -> float:
        created_at = parse_time(self.transport().get(f"/app/installations/{installation_id}"), "created_at")
        return created_at.timestamp() if created_at else time.time()

    def installation_of(self, repo: str) -> int:
        return int(self.describe_installation_of(repo)["id"])

    def has_access(self, installation_id: int, repo: str = "") -> bool:
        """False once the installation is suspended or removed, or the repository has left it."""
        path = f"/repos/{repo}/installation" if repo else f"/app/installations/{installation_id}"
        try:
            data = self.transport().get(path)
        except GoneError:
            return False
        return data["id"] == installation_id and not data.get("suspended_at")

    def as_installation(self, installation_id: int) -> Transport:
        token = self._tokens.setdefault(installation_id, _InstallationToken(self, installation_id))
        return Transport(self._api_url, token)


class _InstallationToken:
    """Shared by the threads of a process, and fetched by one of them at a time."""

    def __init__(self, app: App, installation_id: int) -> None:
        self._app = app
        self._path = f"/app/installations/{installation_id}/access_tokens"
        self._lock = threading.Lock()
        self._value, self._expires = "", 0.0

    def authorization(self) -> str:
        with self._lock:
            if time.monotonic() >= self._expires:
                # No `permissions` key: the token gets all that this installation has granted, however few.
                self._value = self._app.transport().send("POST", self._path)["token"]
                self._expires = time.monotonic() + _TOKEN_SECONDS
            return f"Bearer {self._value}"

    def renew(self) -> bool:
        self._expires = 0.0
        return True

    def is_new(self) -> bool:
        return time.monotonic() < self._expires - _TOKEN_SECONDS + _NEW_FOR_SECONDS
