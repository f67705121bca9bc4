"""Saves a new App's credentials. GitHub shows them once, so nothing here may lose them, or replace others."""

import os
import tempfile
from pathlib import Path

from bot.errors import InputError
from bot.github.manifest import Registration
from bot.settings import Settings


def check_can_save(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(f"{path} exists, and setup never overwrites it: move it away, or run setup in another folder")
    try:
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"cannot write {path} in this folder: {error.strerror}") from None


def env_text(app: Registration, settings: Settings) -> str:
    values = {
        "GITHUB_APP_ID": str(app.id),
        "GITHUB_WEBHOOK_SECRET": app.webhook_secret,
        "GITHUB_PRIVATE_KEY": app.private_key,
        **{name: url for name in ("GITHUB_API_URL", "GITHUB_SERVER_URL") if (url := settings.get(name))},
    }
    return "".join(f"{name}={_quoted(value)}\n" for name, value in values.items())


def save_privately(text: str, path: Path) -> Path:
    """Returns where it was saved: beside `path`, if that has appeared since it was checked. Raises OSError."""
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        descriptor, name = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
        path = path.with_name(Path(name).name)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(descriptor)
    return path


def _quoted(value: str) -> str:
    if value.isalnum():
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"').replace("\r", "").replace("\n", "\\n") + '"'
