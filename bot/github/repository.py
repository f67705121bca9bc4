"""One repository on GitHub, as the bot reads and writes it."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from itertools import islice
from typing import Any
from urllib.parse import quote

from bot.github.errors import ForbiddenError, GoneError, MovedError, RefusedError
from bot.github.folders import read_folder
from bot.github.payloads import comments_by_issue, login_of, parse_comment, parse_issue, parse_time
from bot.github.transport import Transport
from bot.report.thread import Comment, Issue, LabelEvent, Reaction
from bot.triage.facts import Events, LabelState

MAX_COMMENTS = 2500  # where GitHub itself closes a thread to comments
MAX_PAGES = 3  # of events or reactions
_NEW_FOR = timedelta(minutes=1)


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
        self.role_refusal: ForbiddenError | None = None  # why someone's role could not be read
        self._roles: dict[str, Role] = {}
        self._without_reactions: dict[int, bool] = {}  # by issue, as last read
        self._listed: set[str] = set()  # folders with several files, none of which has been read
        self._files: dict[str, bytes] = {}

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

    def send(self, verb: str, path: str, body: object = None) -> Any:
        """A write. It follows a rename, but never an issue into another repository: that raises MovedError."""
        own = (f"{self.path}/", f"/repositories/{self.id}/")
        return self.transport.request(verb, f"{self.path}/{path}", body=body, within=own).data

    def issue(self, number: int, *, may_be_new: bool = False) -> Issue:
        """Without its comments. Raises GoneError, also for an issue that was transferred."""
        path = f"{self.path}/issues/{number}"
        if may_be_new:
            self.transport.new_issue = path
        data = self.transport.get(path)
        issue = parse_issue(data)
        if issue.repo.lower() not in ("", self.name.lower()):
            raise MovedError(f"issue {number} has moved to another repository", 301)
        if may_be_new and issue.created_at and datetime.now(UTC) - issue.created_at > _NEW_FOR:
            self.transport.new_issue = None
        self._without_reactions[number] = (data.get("reactions") or {}).get("total_count") == 0
        return replace(issue, repo=self.name)

    def with_comments(self, issue: Issue) -> Issue:
        return issue if issue.comment_count == 0 else replace(issue, comments=self.comments(issue.number or 0))

    def comments(self, number: int, *, since: datetime | None = None) -> tuple[Comment, ...]:
        items = self.transport.items(f"{self.path}/issues/{number}/comments", None, **_since(since))
        return tuple(map(parse_comment, islice(items, MAX_COMMENTS)))

    def latest_comments(self, since: datetime, pages: int) -> list[tuple[int, Comment]]:
        """Those on any issue, newest first, each with its issue's number."""
        path = f"{self.path}/issues/comments"
        items, _ = self.transport.first_pages(path, pages, sort="created", direction="desc", **_since(since))
        return comments_by_issue(items)

    def comments_posted_since(self, since: datetime, pages: int) -> tuple[list[Comment], datetime]:
        """On any issue or pull request, and from when on that is all of them."""
        path = f"{self.path}/issues/comments"
        items, complete = self.transport.first_pages(path, pages, sort="created", direction="desc", **_since(since))
        comments = [each for each in map(parse_comment, items) if each.created_at and each.created_at >= since]
        return comments, since if complete or len(comments) < len(items) else comments[-1].created_at or since

    def comment_body(self, comment_id: int) -> str | None:
        """None once it is deleted."""
        with suppress(GoneError):
            return parse_comment(self.transport.get(f"{self.path}/issues/comments/{comment_id}")).body
        return None

    def events(self, number: int) -> Events | None:
        """None where there are too many."""
        items, complete = self.transport.first_pages(f"{self.path}/issues/{number}/events", MAX_PAGES)
        items.sort(key=lambda event: (event.get("created_at") or "", event.get("id") or 0))
        labels = tuple(
            (at, LabelEvent(each["label"]["name"], each["event"] == "labeled", login_of(each.get("actor"))))
            for each in items
            if each.get("label") and (at := parse_time(each, "created_at"))
        )
        return Events(labels, any(each["event"] == "assigned" for each in items)) if complete else None

    def check_issues_are_readable(self) -> None:
        self.transport.get(f"{self.path}/issues", per_page=1)

    def role(self, login: str | None) -> Role:
        """No role when GitHub refuses to say. When it cannot be reached this raises, and nothing is decided."""
        if login is None:
            return Role.NONE
        if login not in self._roles:
            try:
                data = self.transport.get(f"{self.path}/collaborators/{quote(login, safe='')}/permission")
            except RefusedError as error:
                data = {}
                self.role_refusal = error if isinstance(error, ForbiddenError) else self.role_refusal
            # `permission` reports triage as read, and `role_name` reports a custom role by its own name.
            names = {data.get("permission"), data.get("role_name")}
            writes = data.get("permission") in ("admin", "maintain", "write")
            self._roles[login] = Role.WRITE if writes else Role.TRIAGE if "triage" in names else Role.NONE
        return self._roles[login]

    def reactions_to_issue(self, number: int, *, by: str) -> dict[str, Reaction] | None:
        """By content. None where there are too many to tell."""
        return {} if self._without_reactions.get(number) else self._reactions(f"issues/{number}", by)

    def reactions_to_comment(self, comment: Comment, *, by: str) -> dict[str, Reaction] | None:
        with suppress(GoneError):  # deleted since we read it
            return self._reactions(f"issues/comments/{comment.id}", by) if comment.has_reactions else {}
        return None

    def _reactions(self, subject: str, by: str) -> dict[str, Reaction] | None:
        items, complete = self.transport.first_pages(f"{self.path}/{subject}/reactions", MAX_PAGES)
        theirs = (each for each in items if login_of(each.get("user")) == by)
        found = {each["content"]: Reaction(each["id"], parse_time(each, "created_at")) for each in theirs}
        return found if found or complete else None

    def dislikes(self, comment: Comment) -> dict[str, datetime]:
        """Who gave it a 👎 and when, for the first hundred."""
        items, _ = self.transport.first_pages(f"{self.path}/issues/comments/{comment.id}/reactions", 1, content="-1")
        given = ((login_of(each.get("user")), parse_time(each, "created_at")) for each in items)
        return {login: moment for login, moment in given if login and moment}

    def has_label(self, name: str) -> bool:
        return self.label_state(name) is not LabelState.MISSING

    def label_state(self, name: str) -> LabelState:
        try:
            label = self.transport.get(f"{self.path}/labels/{quote(name, safe='')}")
        except GoneError:
            return LabelState.MISSING
        return LabelState.UNUSABLE if label.get("archived_at") else LabelState.USABLE

    def file(self, path: str) -> bytes | None:
        """From the default branch; None when there is no such file."""
        if (folder := path.rpartition("/")[0]) in self._listed:
            self._listed.remove(folder)
            self._files |= read_folder(self.transport, self.name, folder)
        if path in self._files:
            return self._files[path]
        try:
            data = self.transport.get(f"{self.path}/contents/{quote(path)}")
        except GoneError:
            return None
        if not isinstance(data, dict):
            return None
        # GitHub sends no content for a file over 1 MB. It must fail our size check, not read as empty.
        return base64.b64decode(data.get("content") or "") or b"#" * min(data.get("size") or 0, 1 << 20)

    def folder(self, path: str) -> list[FileEntry]:
        files = [FileEntry(each["path"], each["sha"]) for each in self._listing(path) if each.get("type") == "file"]
        if len(files) > 1:
            self._listed.add(path)
        return files

    def paths_in(self, folder: str) -> set[str]:
        """Of its files and its folders."""
        return {each["path"] for each in self._listing(folder)}

    def _listing(self, path: str) -> list[dict[str, Any]]:
        try:
            data = self.transport.get(f"{self.path}/contents/{quote(path)}")
        except GoneError:
            return []
        return data if isinstance(data, list) else []


def _since(moment: datetime | None) -> dict[str, str]:
    """A second early, as GitHub may leave out what happened in that very second."""
    if moment is None:
        return {}
    return {"since": f"{min(moment.astimezone(UTC), datetime.now(UTC)) - timedelta(seconds=1):%Y-%m-%dT%H:%M:%SZ}"}
