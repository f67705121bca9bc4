"""The hidden line by which we recognise our own comments, remember what they said, and notice a person's edit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.report.decisions import tag
from bot.report.thread import Comment, Issue
from bot.text.pattern import Groups, Pattern

_COMMENT = r"<!-- dejacrash:v\d+ (?P<kind>[a-z]+)(?P<fields>(?: [a-z]+=[\w.,:-]+)*) -->"
_FIRST_LINE = Pattern(rf"{_COMMENT}\r?(?:\n|$)")
_OUTSIDE_A_QUOTE = Pattern(rf"(?m)^[ \t]*(?:[^>\s][^\n]*?)??{_COMMENT}")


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
    """From the first line. Anyone can paste one: the caller must check the author. Later versions only add fields."""
    return _marker(_FIRST_LINE.match(body)) if body.startswith("<!--") else None


def without_marker(body: str) -> str:
    return body.partition("\n")[2] if read_marker(body) else body


def sealed(body: str) -> str:
    """Adds a hash of the text to the marker."""
    marker, text = read_marker(body), without_marker(body)
    return f"{Marker(marker.kind, {**marker.fields, 'hash': _hash(text)})}\n{text}" if marker else body


def says_the_same(body: str, other: str) -> bool:
    return sealed(body).split() == sealed(other).split()


def was_edited(ours: Comment) -> bool:
    """By a person. A marker without a hash shows that only by having left the first line."""
    marker = read_marker(ours.body)
    return marker is None or marker.values("hash") not in ([], [_hash(without_marker(ours.body))])


def our_comments(comments: Iterable[Comment], login: str, kind: str) -> list[tuple[Comment, Marker]]:
    """Oldest first. A person may have written above or beside the marker."""
    ours = sorted((comment for comment in comments if comment.author == login), key=lambda comment: comment.id)
    marked = ((comment, _marker(_OUTSIDE_A_QUOTE.search(comment.body))) for comment in ours)
    return [(comment, marker) for comment, marker in marked if marker and marker.kind == kind]


def surplus_comments(comments: Sequence[Comment], login: str) -> list[Comment]:
    """What a race left over. Of the replies, and of the answers to a command, the edited stay, or else the newest."""
    ours = [*our_comments(comments, login, "reply"), *our_comments(comments, login, "answer")]
    ours.sort(key=lambda each: was_edited(each[0]))
    kept = {(marker.kind, marker.fields.get("command")): comment.id for comment, marker in ours}
    return [comment for comment, _ in ours if comment.id not in kept.values() and not was_edited(comment)]


def is_digest(issue: Issue) -> bool:
    marker = read_marker(issue.body)
    return marker is not None and marker.kind == "digest"


def _marker(found: Groups | None) -> Marker | None:
    return Marker(found["kind"], dict(pair.split("=") for pair in found["fields"].split())) if found else None


def _hash(text: str) -> str:
    return tag(" ".join(text.split()))  # GitHub trims, and an editor's line ends differ
