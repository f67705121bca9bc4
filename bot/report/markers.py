"""The hidden first line by which we recognise our own comments and remember what they said."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.report.thread import Comment, Issue

_MARKER = re.compile(
    r"<!-- dejacrash:v(?P<version>\d+) (?P<kind>[a-z]+)(?P<fields>(?: [a-z]+=[\w.,:-]+)*) -->\r?(?:\n|$)"
)


@dataclass(frozen=True, slots=True)
class Marker:
    kind: str  # "reply", "answer" or "digest"
    fields: Mapping[str, str] = field(default_factory=dict)

    def values(self, name: str) -> list[str]:
        return self.fields[name].split(",") if name in self.fields else []

    def numbers(self, name: str) -> list[int]:
        return [int(value) for value in self.values(name) if value.isdecimal() and len(value) < 20]

    def __str__(self) -> str:
        fields = "".join(f" {name}={value}" for name, value in self.fields.items() if value)
        return f"<!-- dejacrash:v1 {self.kind}{fields} -->"


def read_marker(body: str) -> Marker | None:
    """Anyone can paste a marker: the caller must check the author. Later versions only add fields."""
    found = _MARKER.match(body)
    if not found:
        return None
    return Marker(found["kind"], dict(pair.split("=") for pair in found["fields"].split()))


def without_marker(body: str) -> str:
    return _MARKER.sub("", body, count=1) if _MARKER.match(body) else body


def our_comments(comments: Iterable[Comment], login: str, kind: str) -> list[tuple[Comment, Marker]]:
    """Oldest first."""
    ours = sorted((comment for comment in comments if comment.author == login), key=lambda comment: comment.id)
    return [(comment, marker) for comment in ours if (marker := read_marker(comment.body)) and marker.kind == kind]


def surplus_comments(comments: Sequence[Comment], login: str) -> list[Comment]:
    """What a race left over: every reply but the newest, and every answer to a command but the newest."""
    ours = [*our_comments(comments, login, "reply"), *our_comments(comments, login, "answer")]
    newest = {(marker.kind, marker.fields.get("command")): comment.id for comment, marker in ours}
    return [comment for comment, _ in ours if comment.id not in newest.values()]


def is_digest(issue: Issue) -> bool:
    marker = read_marker(issue.body)
    return marker is not None and marker.kind == "digest"
