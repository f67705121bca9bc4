"""An issue and its comments, whether they came from the API or from a file."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True, slots=True)
class Comment:
    id: int
    body: str
    author: str | None = None  # None for a deleted user
    by_bot: bool = False
    by_member: bool = False  # GitHub's badge: a hint for files of issues, never a permission
    created_at: datetime | None = None
    updated_at: datetime | None = None
    url: str | None = None
    has_reactions: bool = True  # False only when GitHub said that there are none
    thumbs_up: int = 0
    thumbs_down: int = 0


@dataclass(frozen=True, slots=True)
class Issue:
    body: str
    number: int | None = None
    repo: str = ""
    title: str = ""
    author: str | None = None
    by_bot: bool = False
    state: str = "open"
    state_reason: str | None = None
    closed_by: int | None = None  # a pull request, where known
    locked: bool = False
    is_pull_request: bool = False
    labels: tuple[str, ...] = ()
    created_at: datetime | None = None
    updated_at: datetime | None = None
    closed_at: datetime | None = None
    url: str | None = None
    comments: tuple[Comment, ...] = ()
    comment_count: int | None = None  # as GitHub counts them, when they have not been read yet
    id: int | None = None  # GitHub's, across all repositories
    by_member: bool = False  # as for a comment
    by_contributor: bool = False  # has had a commit merged, and shows no member's badge
    type: str = ""  # GitHub's issue type, such as "Bug"
    assignees: tuple[str, ...] = ()

    @property
    def repo_url(self) -> str | None:
        return (self.url or "").rpartition("/issues/")[0] or None

    def is_reporters(self, comment: Comment) -> bool:
        return comment.author is not None and comment.author == self.author

    @property
    def other_people(self) -> tuple[str, ...]:
        """Who has commented besides the reporter and bots, GitHub's likely maintainers first."""
        comments = sorted(self.comments, key=lambda comment: not comment.by_member)
        return tuple(dict.fromkeys(c.author for c in comments if c.author and not (c.by_bot or self.is_reporters(c))))


@dataclass(frozen=True, slots=True)
class LabelEvent:
    label: str
    added: bool
    actor: str | None


@dataclass(frozen=True, slots=True)
class Reaction:
    id: int
    created_at: datetime | None
