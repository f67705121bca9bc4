"""Finds the workaround that `/triage learn` refers to."""

from bot.diagnose.rules.rule import MAX_PROSE
from bot.report.thread import Comment, Issue
from bot.text.harmless import harmless
from bot.text.pattern import Pattern
from bot.triage.learning.lesson import CannotLearnError

_COMMENT_LINK = Pattern(r"<?(?P<issue>https?://\S+?)?/?#issuecomment-(?P<id>\d{1,19})>?")
_COMMAND = Pattern(r"(?im)^ {0,3}/triage\b.*\n?")
_MAX_LENGTH = MAX_PROSE - 100


def find_workaround(argument: str, command: Comment, issue: Issue) -> tuple[str, str | None]:
    """The workaround and the comment that gave it: the command's text, a linked comment, or its author's last one."""
    link = _COMMENT_LINK.fullmatch(argument)
    if argument and not link:
        return as_advice(argument), command.url
    if link:
        elsewhere = link["issue"] and not link["issue"].lower().endswith(f"/{issue.repo.lower()}/issues/{issue.number}")
        candidates = [each for each in issue.comments if each.id == int(link["id"]) and not elsewhere]
    else:
        candidates = [each for each in issue.comments if each.author == command.author and each.id <= command.id]
    advice, source = next(((text, each) for each in reversed(candidates) if (text := as_advice(each.body))), ("", None))
    if source is None:
        raise CannotLearnError(
            "the linked comment is not in this issue, or holds no text"
            if link
            else "it needs a workaround: `/triage learn <workaround>`, or a link to the comment that gives it"
        )
    if source is not command and _changed_since(source, command):
        raise CannotLearnError("that comment has changed since the command; read it, and give the command again")
    return advice, source.url


def as_advice(text: str) -> str:
    """The bot will repeat this to everyone who meets the crash. Quotations and commands are left out."""
    if len(text) > 2 * _MAX_LENGTH or len(advice := harmless(_COMMAND.remove(text))) > _MAX_LENGTH:
        raise CannotLearnError(f"the workaround is too long; keep it under {_MAX_LENGTH:,} characters")
    return advice


def _changed_since(source: Comment, command: Comment) -> bool:
    if source.id > command.id or not (source.updated_at and command.created_at):
        return True
    # Times are whole seconds, so an edit in the command's own second may have come after it.
    return source.updated_at != source.created_at and source.updated_at >= command.created_at
