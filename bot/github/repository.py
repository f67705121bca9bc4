"""One repository on GitHub, as the bot reads and writes it."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import IntEnum
from itertools import islice
from typing import Any
from urllib.parse import quote

from bot.github.errors import GoneError, RefusedError
from bot.github.payloads import login_of, parse_comment, parse_issue, parse_time
from bot.github.transport import Transport
from bot.report.thread import Comment, Issue, LabelEvent, Reaction

MAX_COMMENTS = 2500  # where GitHub itself closes a thread to comments
_MERGE_CLOSES_WITHIN = timedelta(seconds=60)


class Role(IntEnum):
    NONE = 0
    TRIAGE = 1
    WRITE = 2


@dataclass(frozen=True, slots=True)
class FileEntry:
    path: str
    sha: str


class Repository:
    def __init__(self, transport: Transport, data: dict[str, Any]) -> None:
        self.transport = transport
        self.id = int(data["id"])
        self.name = str(data["full_name"])
        self.default_branch = str(data.get("default_branch") or "main")
        self.path = f"/repos/{self.name}"
        self.archived = bool(data.get("archived"))
        self.has_issues = bool(data.get("has_issues", True))
        self._roles: dict[str, Role] = {}

    @classmethod
    def open(cls, transport: Transport, name: str) -> "Repository":
        """Follows a rename, so `name` and `id` are the current ones."""
        return cls(transport, transport.get(f"/repos/{name}"))

    @classmethod
    def all_installed(cls, transport: Transport) -> Iterator["Repository"]:
        return (cls(transport, data) for data in transport.items("/installation/repositories", "repositories"))

    @property
    def reason_to_skip(self) -> str | None:
        return "it is archived" if self.archived else None if self.has_issues else "its issues are disabled"

    def issue(self, number: int) -> Issue:
        """Without its comments. Raises GoneError, also for an issue that was transferred."""
        issue = parse_issue(self.transport.get(f"{self.path}/issues/{number}"))
        if issue.repo.lower() not in ("", self.name.lower()):
            raise GoneError(f"issue {number} has moved to another repository", 301)
        return replace(issue, repo=self.name)

    def with_comments(self, issue: Issue) -> Issue:
        return issue if issue.comment_count == 0 else replace(issue, comments=self.comments(issue.number or 0))

    def comments(self, number: int) -> tuple[Comment, ...]:
        return tuple(
            map(parse_comment, islice(self.transport.items(f"{self.path}/issues/{number}/comments"), MAX_COMMENTS))
        )

    def label_events(self, number: int) -> list[LabelEvent]:
        events = [each for each in self.transport.items(f"{self.path}/issues/{number}/events") if each.get("label")]
        events.sort(key=lambda event: (event.get("created_at") or "", event.get("id") or 0))
        return [
            LabelEvent(each["label"]["name"], each["event"] == "labeled", login_of(each.get("actor")))
            for each in events
        ]

    def was_ever_assigned(self, number: int) -> bool:
        return any(each["event"] == "assigned" for each in self.transport.items(f"{self.path}/issues/{number}/events"))

    def check_issues_are_readable(self) -> None:
        self.transport.get(f"{self.path}/issues", per_page=1)

    def closing_pull_request(self, issue: Issue) -> int | None:
        """REST has no such field: it is the pull request that refers to the issue and was merged as it closed."""
        with suppress(RefusedError):
            for event in self.transport.items(f"{self.path}/issues/{issue.number}/timeline"):
                source = (event.get("source") or {}).get("issue") or {}
                merged_at = parse_time(source.get("pull_request") or {}, "merged_at")
                if merged_at and issue.closed_at and abs(issue.closed_at - merged_at) <= _MERGE_CLOSES_WITHIN:
                    pull = parse_issue({"body": None, **source})
                    if pull.repo.lower() in ("", self.name.lower()):
                        return pull.number
        return None

    def role(self, login: str | None) -> Role:
        """No role when GitHub refuses to say. When it cannot be reached this raises, and nothing is decided."""
        if login is None:
            return Role.NONE
        if login not in self._roles:
            try:
                data = self.transport.get(f"{self.path}/collaborators/{quote(login, safe='')}/permission")
            except RefusedError:
                data = {}
            # `permission` reports triage as read, and `role_name` reports a custom role by its own name.
            names = {data.get("permission"), data.get("role_name")}
            writes = data.get("permission") in ("admin", "maintain", "write")
            self._roles[login] = Role.WRITE if writes else Role.TRIAGE if "triage" in names else Role.NONE
        return self._roles[login]

    def reaction_by(self, login: str, target: str) -> Reaction | None:
        """`target` is "issues/N" or "issues/comments/ID"."""
        with suppress(GoneError):  # deleted since we read it
            for each in self.transport.items(f"{self.path}/{target}/reactions"):
                if login_of(each.get("user")) == login:
                    return Reaction(each["id"], parse_time(each, "created_at"))
        return None

    def has_label(self, name: str) -> bool:
        try:
            self.transport.get(f"{self.path}/labels/{quote(name, safe='')}")
        except GoneError:
            return False
        return True

    def file(self, path: str) -> bytes | None:
        """From the default branch; None when there is no such file."""
        try:
            data = self.transport.get(f"{self.path}/contents/{quote(path)}")
        except GoneError:
            return None
        if not isinstance(data, dict):
            return None
        # GitHub sends no content for a file over 1 MB. It must fail our size check, not read as empty.
        return base64.b64decode(data.get("content") or "") or b"#" * min(data.get("size") or 0, 1 << 20)

    def folder(self, path: str) -> list[FileEntry]:
        try:
            data = self.transport.get(f"{self.path}/contents/{quote(path)}")
        except GoneError:
            return []
        entries = data if isinstance(data, list) else []
        return [FileEntry(each["path"], each["sha"]) for each in entries if each.get("type") == "file"]
