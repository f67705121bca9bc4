"""Whether a question of ours still waits for the reporter's answer."""

from bot.report.decisions import tag
from bot.report.markers import our_comments
from bot.report.thread import Issue


def said_so_far(issue: Issue) -> str:
    """A hash for the marker of a comment that asks. Any answer changes it, be it a comment or an edit."""
    comments = (each.body for each in issue.comments if issue.is_reporters(each))
    return tag("\0".join([issue.body, *comments]))


def awaits_answer(issue: Issue, login: str) -> bool:
    ours = (marker for kind in ("reply", "answer") for _, marker in our_comments(issue.comments, login, kind))
    return said_so_far(issue) in {asked for marker in ours for asked in marker.values("asked")}
