"""Checks everything that the bot needs in order to answer, and changes nothing."""

import hashlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bot.diagnose.authoring.check import check_rules
from bot.errors import ExplainedError, InputError
from bot.github.auth import ACTIONS_LOGIN, App, Token, token_holder
from bot.github.errors import GoneError
from bot.github.repository import FileEntry, Repository, Role
from bot.github.transport import Transport
from bot.service.customisation import Customisation
from bot.service.install.check_app import (
    check_events,
    check_installation,
    check_permissions,
    check_webhook,
    settings_page,
)
from bot.service.install.check_git import check_fetching, check_git
from bot.service.install.checks import Check, Grade, failure, guarded
from bot.settings import Settings
from bot.source.git import git_version
from bot.store.soundness import UnusableDataError, check_database
from bot.triage.config import RULES_PATH

MAX_REPOSITORIES = 30  # of one installation
_APP_SETTINGS = ("GITHUB_APP_ID", "GITHUB_PRIVATE_KEY", "GITHUB_PRIVATE_KEY_PATH")
_IN_ENV = "in the environment or in .env."
_REPOSITORY_FIX = "Grant `contents: read` and `issues: write` on this repository."


def examine(settings: Settings, name: str | None, folder: Path) -> Iterator[Check]:
    """`name` is the one repository to check; without it, those on which the App is installed."""
    yield from guarded("settings", _check_github(settings, name), f"Correct it {_IN_ENV}")
    yield from guarded("database", _check_database(settings), f"Correct DATABASE_URL {_IN_ENV}")
    yield check_git()
    if (folder / ".github").is_dir():
        files = _check_files("this folder", Customisation(_Checkout(folder)))
        yield from guarded("this folder", files, "Make the file readable.")


def _check_github(settings: Settings, name: str | None) -> Iterator[Check]:
    _ = settings.api_url, settings.server_url
    token, is_app = settings.get("GITHUB_TOKEN"), any(map(settings.get, _APP_SETTINGS))
    if is_app:
        yield from _check_app(settings, name)
    if token:
        yield from _check_token(settings, token, None if is_app else name)
    if not (is_app or token):
        text = "neither GITHUB_APP_ID nor GITHUB_TOKEN is set"
        yield Check(Grade.FAILURE, "credentials", text, "Run `dejacrash setup`, or set GITHUB_TOKEN.")
    _ = settings.hourly_replies, settings.source_megabytes, settings.switch("DEJACRASH_PAGES", True)


def _check_app(settings: Settings, name: str | None) -> Iterator[Check]:
    if not settings.get("GITHUB_WEBHOOK_SECRET"):
        fix = f"Set it to the App's webhook secret {_IN_ENV}"
        yield Check(Grade.FAILURE, "credentials", "GITHUB_WEBHOOK_SECRET is not set", fix)
    try:
        app = App(settings)
        registration = app.describe()
    except ExplainedError as error:  # also a 404, which is how GitHub answers an id that no App has
        fix = "Set GITHUB_APP_ID to the App ID on the App's settings page, and GITHUB_PRIVATE_KEY to a key made there."
        yield failure("credentials", error, fix)
        return
    page = settings_page(registration, settings.server_url)
    yield Check(Grade.OK, "credentials", f"the App {registration['slug']}, id {settings.app_id}")
    yield check_permissions("permissions", registration.get("permissions"), f"at {page}/permissions")
    yield from check_events(registration.get("events"), page)
    look = f"Look at {page}"
    yield from guarded("webhook", check_webhook(app, settings.server_url, page), look)
    installed = _check_named(app, name, page, settings) if name else _check_installed(app, page, settings)
    yield from guarded("installations", installed, look)


def _check_named(app: App, name: str, page: str, settings: Settings) -> Iterator[Check]:
    try:
        installation = app.describe_installation_of(name)
    except GoneError:
        text = "there is no such repository, or the App is not installed on it"
        yield Check(Grade.FAILURE, name, text, f"Install the App on it at {page}/installations")
        return
    yield check_installation(installation, page)
    if not installation.get("suspended_at"):
        repo = Repository.open(app.as_installation(installation["id"]), name)
        yield from guarded(name, _check_repository(repo, settings), _REPOSITORY_FIX)


def _check_installed(app: App, page: str, settings: Settings) -> Iterator[Check]:
    installations = list(app.describe_installations())
    if not installations:
        text = "the App is not installed anywhere"
        yield Check(Grade.FAILURE, "installations", text, f"Install it at {page}/installations")
    for installation in installations:
        yield check_installation(installation, page)
        if not installation.get("suspended_at"):
            transport = app.as_installation(installation["id"])
            yield from guarded(
                "repositories", _check_repositories(transport, settings), f"Look at {page}/installations"
            )


def _check_repositories(transport: Transport, settings: Settings) -> Iterator[Check]:
    repos = Repository.all_installed(transport)
    for repo in islice(repos, MAX_REPOSITORIES):
        yield from guarded(repo.name, _check_repository(repo, settings), _REPOSITORY_FIX)
    if next(repos, None):
        text = f"only the first {MAX_REPOSITORIES} were checked; `dejacrash doctor OWNER/REPO` checks any other"
        yield Check(Grade.NOT_CHECKED, "repositories", text)


def _check_token(settings: Settings, token: str, name: str | None) -> Iterator[Check]:
    transport = Transport(settings.api_url, Token(token))
    try:
        login = token_holder(transport)
    except ExplainedError as error:
        yield failure("credentials", error, "Set GITHUB_TOKEN to a token that has not expired or been revoked.")
        return
    whose = f"{login}'s" if login != ACTIONS_LOGIN else "a workflow's or an App's"
    yield Check(Grade.OK, "credentials", f"GITHUB_TOKEN is {whose}")
    if name:
        yield from guarded(name, _check_with_token(transport, login, name, settings), _REPOSITORY_FIX)


def _check_with_token(transport: Transport, login: str, name: str, settings: Settings) -> Iterator[Check]:
    try:
        repo = Repository.open(transport, name)
    except GoneError:
        text = "there is no such repository, or GITHUB_TOKEN does not give access to it"
        yield Check(Grade.FAILURE, name, text, "Check the name, and the repositories that the token covers.")
        return
    if login != ACTIONS_LOGIN and repo.role(login) < Role.TRIAGE:
        text = f"{login} does not seem to have the role to label issues in {repo.name}"
        yield Check(Grade.WARNING, "permissions", text, "Use a maintainer's token for commands that write.")
    else:
        yield Check(Grade.NOT_CHECKED, "permissions", "could not check: GitHub does not list a token's")
    yield from _check_repository(repo, settings)


def _check_repository(repo: Repository, settings: Settings) -> Iterator[Check]:
    if reason := repo.reason_to_skip:
        yield Check(Grade.WARNING, repo.name, f"the bot skips it: {reason}", "Change that in its settings.")
        return
    repo.check_issues_are_readable()
    yield from _check_files(repo.name, custom := Customisation(repo))
    if custom.config.source and git_version():
        yield check_fetching(repo, settings)


def _check_files(subject: str, custom: Customisation) -> Iterator[Check]:
    problems, rules = custom.problems, custom.own_rules
    for problem in problems:
        halts = custom.config_is_broken and not problem.file.startswith(f"{RULES_PATH}/")
        meanwhile = "the bot writes nothing unasked" if halts else "the rest works"
        yield Check(Grade.FAILURE, subject, str(problem), f"Correct line {problem.line}; meanwhile {meanwhile}.")
    for problem in check_rules(rules, custom.base) if rules.rules else ():
        if problem not in problems:
            yield Check(Grade.WARNING, subject, str(problem), "Edit the rule until `dejacrash rules check` passes.")
    if not problems:
        text = f"config and rules are valid (mode: {custom.config.mode}, own rules: {len(rules.rules)})"
        yield Check(Grade.OK, subject, text)


def _check_database(settings: Settings) -> Iterator[Check]:
    try:
        yield Check(Grade.OK, "database", check_database(settings.database_url))
    except UnusableDataError as error:
        fix = "Upgrade dejacrash, or start with an empty database: the index is rebuilt from GitHub."
        yield Check(Grade.FAILURE, "database", str(error), fix)


class _Checkout(Repository):
    """A folder, read as the bot reads a default branch. Only its files can be asked for."""

    def __init__(self, root: Path) -> None:
        self.id, self._root = 0, root

    def file(self, path: str) -> bytes | None:
        try:
            return (self._root / path).read_bytes() if (self._root / path).is_file() else None
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from None

    def paths_in(self, folder: str) -> set[str]:
        return {f"{folder}/{each.name}" for each in (self._root / folder).glob("*")}

    def folder(self, path: str) -> list[FileEntry]:
        paths = [f"{path}/{each.name}" for each in (self._root / path).glob("*") if each.is_file()]
        return [FileEntry(each, hashlib.sha256(self.file(each) or b"").hexdigest()) for each in paths]
