"""The issues that we open ourselves."""

from collections.abc import Iterator
from datetime import datetime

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


def open_issue(repo: Repository, title: str, body: str, label: str) -> Issue:
    created = repo.send("POST", "issues", {"title": title, "body": body, "labels": [label]})
    return parse_issue(created)


def close_issue(repo: Repository, issue: Issue) -> None:
    repo.send("PATCH", f"issues/{issue.number}", {"state": "closed"})
