"""Settings from the environment. Each is checked when it is first needed, and a fault names it."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.errors import InputError
from bot.text.decode import decode_text


@dataclass(frozen=True)
class Settings:
    environment: Mapping[str, str] = field(default_factory=lambda: dict(os.environ), repr=False)

    def get(self, name: str, default: str = "") -> str:
        return self.environment.get(name, "").strip() or default

    def require(self, name: str, meaning: str) -> str:
        if value := self.get(name):
            return value
        raise InputError(f"{name} is not set: it must hold {meaning}")

    def number(self, name: str, default: int, minimum: int = 0) -> int:
        value = self.get(name, str(default))
        if not re.fullmatch("[0-9]{1,9}", value) or int(value) < minimum:
            raise InputError(f"{name} must be a whole number from {minimum} up, not {value!r}")
        return int(value)

    def switch(self, name: str, default: bool) -> bool:
        value = self.get(name, "on" if default else "off").lower()
        if value not in {"on", "off", "true", "false", "1", "0", "yes", "no"}:
            raise InputError(f"{name} must be on or off, not {value!r}")
        return value in {"on", "true", "1", "yes"}

    @property
    def api_url(self) -> str:
        return self._url("GITHUB_API_URL", "https://api.github.com")

    @property
    def server_url(self) -> str:
        return self._url("GITHUB_SERVER_URL", "https://github.com")

    @property
    def webhook_secret(self) -> str:
        return self.require("GITHUB_WEBHOOK_SECRET", "the App's webhook secret, or anyone could send us events")

    @property
    def app_id(self) -> str:
        return self.require("GITHUB_APP_ID", "the App's id (`dejacrash setup` registers an App)")

    @property
    def private_key(self) -> tuple[str, str]:
        """The name of the setting that gave the key, and the key."""
        if key := self.get("GITHUB_PRIVATE_KEY"):
            return "GITHUB_PRIVATE_KEY", key.replace("\\n", "\n")  # some platforms allow only one line
        if not (path := self.get("GITHUB_PRIVATE_KEY_PATH")):
            raise InputError("GITHUB_PRIVATE_KEY or GITHUB_PRIVATE_KEY_PATH must give the App's private key")
        try:
            return "GITHUB_PRIVATE_KEY_PATH", decode_text(Path(path).expanduser().read_bytes())
        except OSError as error:
            raise InputError(f"GITHUB_PRIVATE_KEY_PATH: cannot read {path}: {error.strerror}") from None

    @property
    def database_url(self) -> str:
        url = self.get("DATABASE_URL", "sqlite:///dejacrash.sqlite")
        scheme, _, rest = url.partition("://")
        if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
            return f"postgresql+psycopg://{rest}"
        if scheme != "sqlite" or not rest.startswith("/") or rest in ("/", "/:memory:"):
            raise InputError("DATABASE_URL must be sqlite:///FILE, postgres://... or postgresql://...")
        return url

    @property
    def hourly_replies(self) -> int:
        return self.number("DEJACRASH_HOURLY_REPLIES", 60)

    @property
    def source_megabytes(self) -> int:
        return self.number("DEJACRASH_SOURCE_MB", 5000, minimum=1)

    @property
    def is_workflow_run(self) -> bool:
        return bool(self.get("GITHUB_EVENT_NAME"))

    def check_service(self) -> None:
        """Raises now what would otherwise fail at the first webhook."""
        _ = self.webhook_secret, self.api_url, self.server_url, self.database_url, self.hourly_replies
        _ = self.source_megabytes
        if self.get("GITHUB_PRIVATE_KEY_PATH"):
            _ = self.private_key

    def _url(self, name: str, default: str) -> str:
        url = self.get(name, default).rstrip("/")
        if not re.fullmatch(r"https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?(?:/\S*)?", url):
            raise InputError(f"{name} must be an http(s) URL, not {url!r}")
        return url
