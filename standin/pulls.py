"""Pull requests: issues with a branch."""

from __future__ import annotations

import re
from datetime import datetime
from typing import TYPE_CHECKING

from standin.issues import Event, Issue
from standin.shapes import Json, timestamp

if TYPE_CHECKING:
    from standin.repos import Repo

MENTION = re.compile(r"(?<![\w/])#(\d+)")
CLOSING_MENTION = re.compile(r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)", re.IGNORECASE)


def mentioned(repo: Repo, text: str, pattern: re.Pattern[str]) -> list[Issue]:
    numbers = {int(number) for number in pattern.findall(text)}
    issues = [repo.issues[number] for number in sorted(numbers) if number in repo.issues]
    return [issue for issue in issues if not issue.deleted and not issue.moved_to]


class Pull(Issue):
    def __init__(self, repo: Repo, title: str, body: str | None, author: str, head: str, base: str) -> None:
        super().__init__(repo, title, body, author)
        self.head, self.base = head, base
        self.merged_at: datetime | None = None
        self.merge_commit_sha: str | None = None
        self.closings: list[Event] = []  # of the issues that its merge closed, which only GraphQL tells
        for issue in mentioned(repo, f"{title}\n{self.body}", MENTION):
            issue.record("cross-referenced", author, {}, source=self)

    @property
    def html_url(self) -> str:
        return f"{self.repo.html_url}/pull/{self.number}"

    @property
    def files(self) -> dict[str, str]:
        """The text of the files that it adds or changes."""
        return {path: content.decode() for path, content in self._changes().items() if content is not None}

    def merge(self, *, by: str = "maintainer") -> None:
        """Squash it onto its base. As on GitHub, issues that its body closes get no `commit_id`."""
        with self.hub.change():
            self.merged_at = self.hub.now()
            self.merge_commit_sha = self.repo.push(self._changes(), branch=self.base, message=self.title, by=by)
            self.close(by=by)
            if self.base == self.repo.default_branch:
                for issue in mentioned(self.repo, self.body, CLOSING_MENTION):
                    if issue.state == "open":
                        issue.close(by=by)
                        self.closings.append(issue.events[-1])

    def _changes(self) -> dict[str, bytes | None]:
        branches = self.repo.git.branches
        return branches[self.head].changes_since(branches[self.base])

    def announce(self, action: str, by: str | None, **extra: Json) -> None:
        """Pull requests send no `issues` webhook."""
        self.touch()

    def _links(self) -> Json:
        url = f"{self.repo.url}/pulls/{self.number}"
        return {"url": url, "html_url": self.html_url, "merged_at": timestamp(self.merged_at)}

    def _branch(self, name: str) -> Json:
        return {"ref": name, "label": f"{self.repo.owner}:{name}", "sha": self.repo.git.branches[name].sha}

    def json(self) -> Json:
        return super().json() | {"pull_request": self._links()}

    def pull_json(self) -> Json:
        return {
            **super().json(),
            **self._links(),
            "issue_url": self.url,
            "head": self._branch(self.head),
            "base": self._branch(self.base),
            "merged": self.merged_at is not None,
            "merge_commit_sha": self.merge_commit_sha,
        }
