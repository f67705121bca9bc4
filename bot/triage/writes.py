"""What the bot can do to an issue, as values. Their descriptions hold no issue text, so they can be logged."""

from dataclasses import dataclass

from bot.report.markers import read_marker
from bot.report.thread import Comment


@dataclass(frozen=True, slots=True)
class PostComment:
    body: str

    def __str__(self) -> str:
        return f"post {_summary(self.body)}"


@dataclass(frozen=True, slots=True)
class EditComment:
    id: int
    body: str

    def __str__(self) -> str:
        return f"edit comment {self.id} into {_summary(self.body)}"


@dataclass(frozen=True, slots=True)
class DeleteComment:
    id: int

    def __str__(self) -> str:
        return f"delete comment {self.id}"


@dataclass(frozen=True, slots=True)
class CreateLabel:
    name: str
    color: str
    description: str

    def __str__(self) -> str:
        return f"create the label {self.name}"


@dataclass(frozen=True, slots=True)
class AddLabels:
    names: tuple[str, ...]

    def __str__(self) -> str:
        return f"add the labels {', '.join(self.names)}"


@dataclass(frozen=True, slots=True)
class RemoveLabel:
    name: str

    def __str__(self) -> str:
        return f"remove the label {self.name}"


@dataclass(frozen=True, slots=True)
class React:
    content: str
    comment_id: int | None = None  # None for the issue itself

    def __str__(self) -> str:
        return f"react with {self.content} to " + (f"comment {self.comment_id}" if self.comment_id else "the issue")


@dataclass(frozen=True, slots=True)
class RemoveReaction:
    id: int

    def __str__(self) -> str:
        return "remove our reaction from the issue"


@dataclass(frozen=True, slots=True)
class Assign:
    logins: tuple[str, ...]

    def __str__(self) -> str:
        return f"assign {', '.join(self.logins)}"


@dataclass(frozen=True, slots=True)
class CloseAsDuplicate:
    issue_id: int  # the other issue's id, not its number

    def __str__(self) -> str:
        return "close the issue as a duplicate"


@dataclass(frozen=True, slots=True)
class OpenPullRequest:
    """With one file. It is a part of an answer, which tells how it went."""

    branch: str
    path: str
    content: str
    title: str
    body: str
    if_opened: str  # follows the pull request's number
    if_refused: str

    def __str__(self) -> str:
        return f"open a pull request that adds {self.path}"


@dataclass(frozen=True, slots=True)
class PostAnswer:
    command_id: int
    parts: tuple[str | OpenPullRequest, ...]
    asked: str = ""  # the name of a question that it puts to the reporter


@dataclass(frozen=True, slots=True)
class Revise:
    """Changes our reply, unless a person has edited or deleted it since it was read."""

    current: Comment
    body: str
    afresh: bool = False  # as a new comment, because edits notify nobody


@dataclass(frozen=True, slots=True)
class Unasked:
    """Claims one of the repository's unasked replies for this hour."""

    granted: tuple["Write", ...]
    otherwise: tuple["Write", ...] = ()


# What GitHub does in one call, and what does no harm if it is done twice.
Call = (
    EditComment
    | DeleteComment
    | CreateLabel
    | AddLabels
    | RemoveLabel
    | React
    | RemoveReaction
    | Assign
    | CloseAsDuplicate
)
Write = Call | PostComment | PostAnswer | Revise | Unasked


def _summary(body: str) -> str:
    marker = read_marker(body)
    if marker is None or marker.kind != "reply":
        return "an answer"
    return "a reply" + "".join(
        f" ({name}: {marker.fields[name]})" for name in ("rules", "seen") if name in marker.fields
    )
