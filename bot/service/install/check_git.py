"""Whether replies can draw on a repository's git history. They are posted without it too, so nothing here fails."""

from pathlib import Path

from bot.github.repository import Repository
from bot.service.install.checks import Check, Grade
from bot.service.workspace import remote_of
from bot.settings import Settings
from bot.source.git import Git, GitError, git_version, time_limit

_OLDEST = (2, 31)  # the first that reads settings, and so the token, from its environment
_SECONDS = 15
_WITHOUT = "so replies name no line, owner or lead"


def check_git() -> Check:
    version, fix = git_version(), f"Install git {_OLDEST[0]}.{_OLDEST[1]} or later."
    if version is None:
        return Check(Grade.WARNING, "git", f"it cannot be run, {_WITHOUT}", fix)
    if tuple(map(int, version.split(".")[:2])) < _OLDEST:
        return Check(Grade.WARNING, "git", f"version {version} is too old, {_WITHOUT}", fix)
    return Check(Grade.OK, "git", f"version {version}")


def check_fetching(repo: Repository, settings: Settings) -> Check:
    """Asks for one reference, and downloads nothing."""
    try:
        with time_limit(_SECONDS):
            Git(Path("/"), remote_of(repo, settings).settings()).run("ls-remote", "origin", "HEAD")
    except GitError as error:
        fix = "Check GITHUB_SERVER_URL and `contents: read`, or put `source: false` in the config."
        return Check(Grade.WARNING, repo.name, f"git cannot fetch it ({error}), {_WITHOUT}", fix)
    return Check(Grade.OK, repo.name, "git can fetch it")
