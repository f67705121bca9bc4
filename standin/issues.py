"""Issues, their labels and their events."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from standin.comments import Comment, Post
from standin.shapes import Json, is_bot, timestamp, user

if TYPE_CHECKING:
    from standin.repos import Repo


@dataclass(frozen=True)
class Event:
    id: int
    kind: str
    actor: str | None
    created_at: datetime
    details: Json
    source: Issue | None = None  # of a cross-reference, which only the timeline shows

    def json(self) -> Json:
        common = {"event": self.kind, "actor": user(self.actor), "created_at": timestamp(self.created_at)}
        if self.source:
            issue = self.source.json() | {"repository": self.source.repo.json()}
            return common | {"source": {"type": "issue", "issue": issue}}
        return {"id": self.id, "commit_id": None, **common, **self.details}


class Issue(Post):
    def __init__(self, repo: Repo, title: str, body: str | None, author: str | None) -> None:
        super().__init__(repo, body, author)
        self.number = len(repo.issues) + 1
        self.title = title
        self.state = "open"
        self.state_reason: str | None = None
        self.closed_at: datetime | None = None
        self.locked = False
        self.deleted = False
        self.moved_to: Issue | None = None
        self.labels: list[str] = []
        self.assignees: list[str] = []
        self.duplicate_of: int | None = None
        self.comments: list[Comment] = []
        self.events: list[Event] = []
        repo.issues[self.number] = self

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.repo.full_name}#{self.number}: {self.title!r}>"

    @property
    def url(self) -> str:
        return f"{self.repo.url}/issues/{self.number}"

    @property
    def html_url(self) -> str:
        return f"{self.repo.html_url}/issues/{self.number}"

    @property
    def bot_comments(self) -> list[Comment]:
        return [comment for comment in self.comments if is_bot(comment.author)]

    def comment(self, body: str, *, by: str | None = "reporter", created_at: datetime | None = None) -> Comment:
        with self.hub.change(), self.hub.at(created_at):
            comment = Comment(self, body, by)
            self.comments = [*self.comments, comment]
            self.repo.comments[comment.id] = comment
            comment.announce("created", by)
            return comment

    def edit(self, *, title: str | None = None, body: str | None = None, by: str | None = None) -> None:
        with self.hub.change():
            changes: Json = {}
            for name, text in (("title", title), ("body", body)):
                if text not in (None, getattr(self, name)):
                    changes[name] = {"from": getattr(self, name)}
                    setattr(self, name, text)
            if changes:
                self.announce("edited", by or self.author, changes=changes)

    def close(self, reason: str = "completed", *, by: str = "maintainer", commit_id: str | None = None) -> None:
        with self.hub.change():
            if self.state == "open":
                self.state, self.state_reason, self.closed_at = "closed", reason, self.hub.now()
                self.record("closed", by, {"commit_id": commit_id, "state_reason": reason})
                self.announce("closed", by)

    def reopen(self, *, by: str = "maintainer") -> None:
        with self.hub.change():
            if self.state == "closed":
                self.state, self.state_reason, self.closed_at = "open", "reopened", None
                self.record("reopened", by, {})
                self.announce("reopened", by)

    def lock(self, locked: bool = True, *, by: str = "maintainer") -> None:
        with self.hub.change():
            self.locked = locked
            action = "locked" if locked else "unlocked"
            self.record(action, by, {})
            self.announce(action, by)

    def add_label(self, name: str, *, by: str | None = "maintainer") -> None:
        """An unknown label is created."""
        with self.hub.change():
            label = self.repo.create_label(name)
            if label.name not in self.labels:
                self.labels = [*self.labels, label.name]
                self.record("labeled", by, {"label": {"name": label.name, "color": label.color}})
                self.announce("labeled", by, label=label.json())

    def remove_label(self, name: str, *, by: str = "maintainer") -> bool:
        """Returns whether the issue had it."""
        with self.hub.change():
            label = self.repo.label(name)
            if not label or label.name not in self.labels:
                return False
            self.labels = [other for other in self.labels if other != label.name]
            self.record("unlabeled", by, {"label": {"name": label.name, "color": label.color}})
            self.announce("unlabeled", by, label=label.json())
            return True

    def assign(self, login: str, assigned: bool = True, *, by: str = "maintainer") -> None:
        with self.hub.change():
            if assigned != (login in self.assignees):
                self.assignees = [each for each in self.assignees if each != login] + [login] * assigned
                action = "assigned" if assigned else "unassigned"
                self.record(action, by, {"assignee": user(login)})
                self.announce(action, by)

    def delete(self, *, by: str = "maintainer") -> None:
        with self.hub.change():
            self.announce("deleted", by)
            self.deleted = True
            for comment in self.comments:
                del self.repo.comments[comment.id]

    def transfer(self, target: Repo, *, by: str = "maintainer") -> Issue:
        """Returns the issue at its new place, with the comments and those labels that exist there."""
        with self.hub.change():
            moved = self.moved_to = Issue(target, self.title, self.body, self.author)
            moved.created_at, moved.reactions, moved.events = self.created_at, self.reactions, self.events
            moved.labels = [label.name for name in self.labels if (label := target.label(name))]
            moved.comments = self.comments
            for comment in self.comments:
                target.comments[comment.id] = self.repo.comments.pop(comment.id)
                comment.issue, comment.repo = moved, target
            moved.record("transferred", by, {})
            self.announce("transferred", by, changes={"new_issue": moved.json(), "new_repository": target.json()})
            moved.announce("opened", by, changes={"old_issue": self.json(), "old_repository": self.repo.json()})
            return moved

    def record(self, kind: str, by: str | None, details: Json, source: Issue | None = None) -> None:
        self.events = [*self.events, Event(self.hub.next_id(), kind, by, self.hub.now(), details, source)]

    def announce(self, action: str, by: str | None, **extra: Json) -> None:
        self.touch()
        self.repo.emit("issues", by, lambda: {"action": action, "issue": self.json(), **extra})

    def json(self) -> Json:
        return self._json(self.url, self.html_url) | {
            "number": self.number,
            "title": self.title,
            "state": self.state,
            "state_reason": self.state_reason,
            "locked": self.locked,
            "closed_at": timestamp(self.closed_at),
            "labels": [self.repo.labels[name.lower()].json() for name in self.labels],
            "assignees": [user(login) for login in self.assignees],
            "comments": len(self.comments),
            "comments_url": f"{self.url}/comments",
            "repository_url": self.repo.url,
        }
