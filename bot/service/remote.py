"""Reaches a repository from the command line or the Action: with a token, as the App, or anonymously."""

import re
from urllib.parse import urlsplit

from bot.diagnose.matching.knowledge import Knowledge
from bot.errors import InputError
from bot.github.auth import App, Token, token_login
from bot.github.errors import GoneError
from bot.github.repository import Repository
from bot.github.transport import Transport
from bot.service.customisation import Customisation
from bot.service.issue.attachments import read_with_attachments
from bot.service.scan.analysis import Analysis
from bot.service.scan.analyst import Analyst
from bot.settings import Settings
from bot.source.repository import Source

_ISSUE_PATH = re.compile(r"/(?P<repo>[\w.-]+/[\w.-]+)/issues/(?P<number>\d{1,9})/?")


def connect(name: str, settings: Settings) -> tuple[Repository, App | None]:
    """GITHUB_TOKEN comes before the App's credentials."""
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", name):
        raise InputError(f"{name!r} is not a repository's name, such as OWNER/REPO")
    token = settings.get("GITHUB_TOKEN")
    app = App(settings) if settings.get("GITHUB_APP_ID") and not token else None
    try:
        transport = app.as_installation(app.installation_of(name)) if app else Transport(settings.api_url, Token(token))
        return Repository.open(transport, name), app
    except GoneError as error:
        hint = "the App is not installed on it" if app else "it is private and GITHUB_TOKEN does not give access"
        raise GoneError(f"there is no repository {name}, or {hint}", error.status) from None


def login_for(repo: Repository, app: App | None, settings: Settings) -> str:
    """The name under which we write."""
    return settings.get("DEJACRASH_LOGIN") or (app.login if app else token_login(repo.transport))


def analyze_url(url: str, settings: Settings, knowledge: Knowledge, source: Source | None) -> Analysis:
    parts = urlsplit(url)
    if not (found := _ISSUE_PATH.fullmatch(parts.path)):
        raise InputError(f"{url} is not an issue's URL, such as {settings.server_url}/OWNER/REPO/issues/123")
    if parts.netloc.removeprefix("www.") not in (urlsplit(settings.server_url).netloc, "github.com"):
        raise InputError(f"{url} is not on {settings.server_url}; set GITHUB_SERVER_URL and GITHUB_API_URL for it")
    repo, _ = connect(found["repo"], settings)
    issue = repo.with_comments(repo.issue(int(found["number"])))
    custom = Customisation(repo, knowledge)
    return Analyst(custom.knowledge, custom.config, source).analyze(
        issue, read_with_attachments(issue, settings.server_url).report
    )
