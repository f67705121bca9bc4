"""Repositories: roles, labels, issues and files."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from io import BytesIO
from typing import TYPE_CHECKING
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

from standin.accounts import Installation, Quota
from standin.artifacts import Artifact
from standin.comments import Comment
from standin.git import Changes, Git
from standin.issues import Issue
from standin.pulls import CLOSING_MENTION, Pull, mentioned
from standin.shapes import Json, timestamp, user

if TYPE_CHECKING:
    from standin.hub import Hub


@dataclass(frozen=True)
class Label:
    id: int
    name: str
    color: str
    description: str | None
    archived_at: str | None = None

    def json(self) -> Json:
        return asdict(self)


class Repo:
    def __init__(self, hub: Hub, full_name: str, private: bool, default_branch: str) -> None:
        self.hub = hub
        self.id = hub.next_id()
        self.owner, self.name = full_name.split("/")
        self.private = private
        self.default_branch = default_branch
        self.archived = False
        self.has_issues = True
        self.actions_may_open_pulls = True
        self.actions_quota = Quota(1000)
        self.installation: Installation | None = None
        self.roles = {"maintainer": "write"}
        self.associations = {"maintainer": "MEMBER"}
        self.labels: dict[str, Label] = {}  # by lower-case name
        self.issues: dict[int, Issue] = {}  # by number; pull requests, deleted and transferred issues too
        self.comments: dict[int, Comment] = {}
        self.artifacts: dict[int, Artifact] = {}
        self.git = Git(default_branch, hub.now)
        hub.repos[self.id] = hub.repo_names[full_name.lower()] = self

    @property
    def full_name(self) -> str:
        return f"{self.owner}/{self.name}"

    @property
    def url(self) -> str:
        return f"{self.hub.url}/repos/{self.full_name}"

    @property
    def html_url(self) -> str:
        return f"{self.hub.url}/{self.full_name}"

    @property
    def pulls(self) -> list[Pull]:
        with self.hub.lock:
            return [issue for issue in self.issues.values() if isinstance(issue, Pull)]

    @property
    def files(self) -> dict[str, bytes]:
        return self.git.branches[self.default_branch].files

    def set_role(self, login: str, role: str | None, *, association: str = "MEMBER") -> None:
        """`read`, `triage`, `write`, `maintain`, `admin`, a custom role (which extends read), or None."""
        with self.hub.change():
            if role:
                self.roles[login], self.associations[login] = role, association
            else:
                self.roles.pop(login, None)
                self.associations.pop(login, None)

    def association(self, login: str | None) -> str:
        return self.associations.get(login or "", "NONE")

    def label(self, name: str) -> Label | None:
        return self.labels.get(name.lower())

    def create_label(self, name: str, color: str = "ededed", description: str | None = None) -> Label:
        with self.hub.change():
            return self.labels.setdefault(name.lower(), Label(self.hub.next_id(), name, color, description))

    def archive_label(self, name: str) -> None:
        with self.hub.change():
            self.labels[name.lower()] = replace(self.create_label(name), archived_at=timestamp(self.hub.now()))

    def open_issue(
        self,
        title: str,
        body: str | None = None,
        *,
        by: str | None = "reporter",
        labels: Iterable[str] = (),
        created_at: datetime | None = None,
    ) -> Issue:
        with self.hub.change(), self.hub.at(created_at):
            issue = Issue(self, title, body, by)
            issue.announce("opened", by)
            for name in labels:
                issue.add_label(name, by=by)
            return issue

    def open_pull(
        self, title: str, body: str | None = None, *, files: Changes | None = None, by: str = "maintainer"
    ) -> Pull:
        with self.hub.change():
            branch = f"patch-{len(self.issues) + 1}"
            self.push(files or {}, branch=branch, message=title, by=by)
            return Pull(self, title, body, by, branch, self.default_branch)

    def push(self, files: Changes, *, branch: str | None = None, message: str = "Edit", by: str = "maintainer") -> str:
        """Commit the files (None deletes one) and return the commit's SHA. "Fixes #N" in the message closes N."""
        with self.hub.change():
            branch = branch or self.default_branch
            before = self.git.branches.setdefault(branch, self.git.branches[self.default_branch])
            after = self.git.commit(branch, files, message)
            commit = {
                "id": after.sha,
                "message": message,
                "added": [path for path in files if path not in before.files],
                "modified": [path for path in files if path in before.files and path in after.files],
                "removed": [path for path in files if path not in after.files],
            }
            details = {"ref": f"refs/heads/{branch}", "before": before.sha, "after": after.sha}
            self.emit("push", by, lambda: {**details, "commits": [commit], "head_commit": commit})
            if branch == self.default_branch:
                for issue in mentioned(self, message, CLOSING_MENTION):
                    issue.close(by=by, commit_id=after.sha)
            return after.sha

    def attach(self, name: str, content: str | bytes) -> str:
        """Upload a file and return its URL, which in a private repository answers 404."""
        with self.hub.change():
            file_id = self.hub.next_id()
            if not self.private:
                self.hub.attachments[file_id] = content.encode() if isinstance(content, str) else content
            return f"{self.hub.url}/user-attachments/files/{file_id}/{quote(name)}"

    def upload_artifact(
        self, name: str, files: dict[str, bytes], *, event: str = "schedule", branch: str = "", fork: Repo | None = None
    ) -> Artifact:
        """From a run for that event, by default on the default branch."""
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        with self.hub.change():
            run = event, branch or self.default_branch, (fork or self).id
            artifact = Artifact(self.hub.next_id(), name, packed.getvalue(), self.hub.now(), *run)
            self.artifacts[artifact.id] = artifact
            return artifact

    def rename(self, name: str, *, by: str = "owner") -> None:
        with self.hub.change():
            changes = {"repository": {"name": {"from": self.name}}}
            self.name = name
            self.hub.repo_names[self.full_name.lower()] = self
            self.emit("repository", by, lambda: {"action": "renamed", "changes": changes})

    def archive(self, archived: bool = True, *, by: str = "owner") -> None:
        with self.hub.change():
            self.archived = archived
            self.emit("repository", by, lambda: {"action": "archived" if archived else "unarchived"})

    def delete(self, *, by: str = "owner") -> None:
        with self.hub.change():
            self.emit("repository", by, lambda: {"action": "deleted"})
            del self.hub.repos[self.id]
            self.hub.repo_names = {name: repo for name, repo in self.hub.repo_names.items() if repo is not self}

    def emit(self, event: str, by: str | None, details: Callable[[], Json]) -> None:
        self.hub.emit(event, self.installation, by, lambda: details() | {"repository": self.json()})

    def summary(self) -> Json:
        return {"id": self.id, "name": self.name, "full_name": self.full_name, "private": self.private}

    def json(self) -> Json:
        return self.summary() | {
            "owner": user(self.owner, "Organization"),
            "url": self.url,
            "html_url": self.html_url,
            "default_branch": self.default_branch,
            "archived": self.archived,
            "has_issues": self.has_issues,
        }
