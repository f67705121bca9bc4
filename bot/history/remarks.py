"""What each person said in a thread, apart from what they pasted or quoted."""

from dataclasses import dataclass
from datetime import timedelta

from bot.report.markers import read_marker
from bot.report.thread import Comment, Issue
from bot.text.pattern import Pattern

_READ = 6000  # characters of a comment
_OPENING = 1000  # characters of its prose: an answer comes early, and a long text holds any word by chance
_CLOSING_WORDS = timedelta(minutes=10)  # people often close first and explain then

_LINK = Pattern(r"https?://[^\s)>\]]+")
_CHANGE = Pattern(r"(?i)/(?:pull|commit)/\w|\bpr #?\d")
# Output without a fence: a prompt, a kernel log's time, a path that starts a message, or columns.
_PASTED = Pattern(r"^(?:\$ |\[ *\d+\.\d|\S+@\S+:|/\w+/\S*:)|\S(?:\t| {3})|={4}|\w : ")
_SENTENCE = Pattern(r"(?:[^.!?\n]|\.[^\s])+[.!?]*")
_CLAUSE_END = Pattern(r"[,;] (?:but|however|though|although)\b.*| but .*")
# A sentence with one of these wishes, asks, denies or looks back.
_UNREAL = Pattern(
    r"\?|n't\b|\b(?:not|never|cannot|whether|unless|until|once|hope\w*|wish|assum\w+|would|could be|can be|please|how"
    r"|gets? (?:\w+ )?(?:fixed|resolved)|used to|before|previously|if (?:[^i]|i\w)\w*|maybe)\b"
)


@dataclass(frozen=True, slots=True)
class Remark:
    index: int  # into the issue's comments
    comment: Comment
    by_reporter: bool
    words: str  # its author's own, in lower case and without addresses
    quoted: str  # the first line that it quotes
    has_code: bool
    links_change: bool  # a pull request or a commit
    is_late: bool  # written after the issue was closed, usually about somebody else's problem

    def has(self, pattern: Pattern) -> bool:
        return pattern.search(self.words) is not None

    def states(self, pattern: Pattern) -> list[str]:
        """The sentences that hold the pattern and are no questions."""
        sentences = (each["all"] for each in _SENTENCE.find_all(self.words)) if self.has(pattern) else ()
        return [each for each in sentences if pattern.search(each) and not each.endswith("?")]

    def claims(self, pattern: Pattern) -> list[str]:
        """Those of them that give it as a fact."""
        clauses = map(_CLAUSE_END.remove, self.states(pattern))
        return [each for each in clauses if pattern.search(each) and not _UNREAL.search(each)]


def remarks_in(issue: Issue) -> list[Remark]:
    """Without bots' comments and commands."""
    return [
        _remark(issue, index, comment)
        for index, comment in enumerate(issue.comments)
        if not (comment.by_bot or read_marker(comment.body) or comment.body.lstrip().startswith("/triage"))
    ]


def _remark(issue: Issue, index: int, comment: Comment) -> Remark:
    """Line by line: parsing every comment of a history as Markdown would be the slowest part of a scan."""
    own, quoted, in_code, has_code = [], "", False, False
    for line in map(str.strip, comment.body[:_READ].splitlines()):
        if line.startswith(("```", "~~~")):
            in_code, has_code = in_code != (line.count(line[:3]) == 1), True
        elif line.startswith(">"):
            quoted = quoted or line.lstrip("> ")
        elif _PASTED.search(line):
            has_code = True
        elif not in_code:
            own.append(line)
    text = "\n".join(own)[:_OPENING]
    return Remark(
        index=index,
        comment=comment,
        by_reporter=issue.is_reporters(comment),
        words=(_LINK.remove(text) if "://" in text else text).lower().replace("\u2019", "'").strip(),
        quoted=quoted,
        has_code=has_code,
        links_change=_CHANGE.search(text) is not None,
        is_late=bool(issue.closed_at and comment.created_at and comment.created_at - issue.closed_at > _CLOSING_WORDS),
    )
