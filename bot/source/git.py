"""Runs git: never in a shell, never for longer than the caller has, and never with a secret among its arguments."""

import math
import os
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

DEFAULT_SECONDS = 60.0

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)
# What a person's own settings could change in the output that is parsed here, and what could run or ask.
_SETTINGS = {
    "color.ui": "never",
    "core.fsmonitor": "false",
    "core.hooksPath": os.devnull,
    "core.quotePath": "false",
    "credential.helper": "",
    "grep.column": "false",
    "i18n.logOutputEncoding": "UTF-8",
    "log.follow": "false",
    "log.showRoot": "true",
    "log.showSignature": "false",
    "maintenance.auto": "false",
    "submodule.recurse": "false",
}
# Other GIT_ variables name another repository, as they do in a hook, or trace requests with their headers.
_KEPT_VARIABLES = ("GIT_SSL_", "GIT_EXEC_PATH", "GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM")


class GitError(Exception):
    """Git is missing, failed or ran out of time."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """For all of this thread's git commands together. A limit inside another cannot outlast it."""
    token = _deadline.set(min(time.monotonic() + seconds, _deadline.get() or math.inf))
    try:
        yield
    finally:
        _deadline.reset(token)


def seconds_left() -> float:
    deadline = _deadline.get()
    left = DEFAULT_SECONDS if deadline is None else deadline - time.monotonic()
    if left <= 0:
        raise GitError("the time limit has passed")
    return left


@dataclass(frozen=True, slots=True)
class Git:
    folder: Path
    settings: Mapping[str, str] = field(default_factory=dict, repr=False)  # may hold a token

    def run(self, *arguments: str, stdin: str = "", may_find_nothing: bool = False) -> bytes:
        """`may_find_nothing` is for the commands that then exit with 1."""
        seconds = seconds_left()
        try:
            process = subprocess.Popen(
                ["git", "-C", self.folder, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=self._environment(),
                start_new_session=True,  # so that its helpers end with it
            )
        except (OSError, ValueError) as error:
            raise GitError(f"git cannot be run ({error})") from None
        with process:
            try:
                output, complaint = process.communicate(stdin.encode(), seconds)
            except subprocess.TimeoutExpired:
                raise GitError(f"git {arguments[0]} passed the time limit") from None
            finally:
                if process.returncode is None:
                    with suppress(ProcessLookupError):
                        os.killpg(process.pid, signal.SIGTERM)
        if process.returncode not in (0, int(may_find_nothing)):
            raise GitError(_reason(complaint.decode(errors="replace")) or f"git {arguments[0]} failed")
        return output

    def text(self, *arguments: str, stdin: str = "", may_find_nothing: bool = False) -> str:
        return self.run(*arguments, stdin=stdin, may_find_nothing=may_find_nothing).decode(errors="replace")

    def with_setting(self, key: str, value: str) -> "Git":
        return Git(self.folder, {**self.settings, key: value})

    def _environment(self) -> dict[str, str]:
        variables = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k.startswith(_KEPT_VARIABLES)}
        settings = {**_SETTINGS, **self.settings}
        for number, (key, value) in enumerate(settings.items()):
            variables |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
        return variables | {
            "GIT_CONFIG_COUNT": str(len(settings)),
            "GIT_ASKPASS": "",
            "GIT_TERMINAL_PROMPT": "0",
            "GIT_CEILING_DIRECTORIES": str(self.folder.parent),  # a folder inside a checkout is not a repository
            "LC_ALL": "C",
        }


def _reason(complaint: str) -> str:
    lines = complaint.splitlines() or [""]
    line = next((line for line in lines if line.startswith("fatal: ")), lines[0])
    return line.removeprefix("fatal: ").partition(" (or any")[0]  # parent folders are never searched


def git_version() -> str | None:
    """Such as "2.39.5", or None if git cannot be run."""
    try:
        return Git(Path("/")).text("version").split()[2]
    except GitError:
        return None
