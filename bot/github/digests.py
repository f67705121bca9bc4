"""The issues that we open ourselves."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from bot.errors import InputError
from bot.github.errors import UnavailableError
from bot.github.paging import github_time
from bot.github.payloads import parse_issue
from bot.github.repository import Repository
from bot.report.thread import Issue


def issues_by(repo: Repository, login: str, *, state: str, since: datetime | None = None) -> Iterator[Issue]:
    query = {"creator": login, "state": state} | ({"since": github_time(since)} if since else {})
    issues = (
        parse_issue({"body": None, **item}) for item in repo.transport.items(f"{repo.path}/issues", None, **query)
    )
    return (issue for issue in issues if issue.author == login and not issue.is_pull_request)


def open_own_issue(
    repo: Repository, login: str, title: str, body: str, find: Callable[[], Issue | None], labels: Sequence[str] = ()
) -> Issue:
    """`find` looks for it, as GitHub may have created it before failing."""
    try:
        issue = parse_issue(repo.send("POST", "issues", {"title": title, "body": body, "labels": list(labels)}))
    except UnavailableError:
        if created := find():
            return created
        raise
    if issue.author != login:
        # We would not know this issue for ours, and would open it again on every run.
        change_issue(repo, issue, state="closed")
        raise InputError(f"the token writes as {issue.author}, not {login}: set DEJACRASH_LOGIN to that")
    return issue


def change_issue(repo: Repository, issue: Issue, **fields: str) -> None:
    repo.send("PATCH", f"issues/{issue.number}", fields)
