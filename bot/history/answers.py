"""Picks the comment that solved an issue, or none: a wrong pick sends people to a dead end.

The best evidence is the reporter saying that it works. That comment is the answer if it says how; otherwise the one
that it quotes, mentions or follows is. Without it, a comment must name a fix or a cause itself.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.report.markers import read_marker
from bot.report.thread import Comment, Issue
from bot.text.pattern import Pattern

_READ = 6000  # characters of a comment
_ENOUGH = 3  # points

_LINK = Pattern(r"https?://[^\s)>\]]+")
_SENTENCE = Pattern(r"(?:[^.!?\n]|\.[^\s])+[.!?]*")
_SUCCESS = Pattern(
    r"\b(?:(?:re)?solve[ds]|fixe[ds]|work(?:s|ed)|(?:is|it's|it|now|everything) working|it runs|did the (?:trick|job)"
    r"|(?:go|goes|went) away|(?:is|are) gone|solution:|figured (?:it|this) out|successfully now)(?:\W|$)"
)
# A sentence with one of these wishes, asks, denies or compares.
_UNREAL = Pattern(
    r"\?|n't\b|\b(?:not|never|cannot|if|whether|unless|until|once|hope\w*|wish|assum\w+|still|but|however|only"
    r"|would|could be|can be|to be (?:fixed|(?:re)?solved) (?:soon|first)|get (?:\w+ )?(?:fixed|resolved)|please"
    r"|used to|before|previously|how)\b"
)
_MEANS = Pattern(
    r"\b(?:by|after|with|using|via|when i) \S|\d\.\d|`|solution:"
    r"|\b(?:install|add|sett|switch|upgrad|updat|downgrad|remov|disabl|enabl|chang|replac|build|revert)ing\b"
)
_NEW_TROUBLE = Pattern(
    r"\b(?:still|same (?:error|issue|problem)|(?:doesn't|does not|didn't|did not) (?:work|help|fix))\b"
)
_THANKS = Pattern(r"\b(?:thanks?|thx)\b")
_FIX = Pattern(
    r"\b(?:(?:fixed|resolved|addressed|solved) (?:in|by|with|via|as of)|(?:been|is now|is|was) (?:fixed|merged)"
    r"|(?:the|a) fix (?:is|has|was|for|will|landed)|(?:pr|patch) (?:to fix|that fixes))\b"
)
_CAUSE = Pattern(
    r"\b(?:caused by|due to the|root cause (?:is|was)"
    r"|(?:issue|problem|error|reason)(?: here)? (?:is|was) (?:that|because)"
    r"|(?:happens|occurs|fails) because|as a workaround|workaround is|you need to|you(?:'ll| will) (?:need|have) to)\b"
)
_UNSUPPORTED = Pattern(r"(?:\bnot|n't|\bno longer) (?:\w+ )?support(?:ed)?\b|\bunsupported\b|\bonly support")
_CHANGE = Pattern(r"/(?:pull|commit)/\w|\bpr #?\d")
_GIVING_UP = Pattern(r"\b(?:inactivity|no (?:response|reply|activity|update)|stale|not responded)\b")
_ASKS = Pattern(
    r"\b(?:provide|share|post|attach|send|upload)\b.{0,60}\b(?:output|logs?|details|steps|repro\w*|info\w*)\b"
)


@dataclass(frozen=True, slots=True)
class Pick:
    answer: int  # indexes into the issue's comments
    evidence: int  # the last comment that the choice rests on


@dataclass(frozen=True, slots=True)
class _Remark:
    index: int
    comment: Comment
    by_reporter: bool
    words: str  # its author's own, in lower case and without addresses
    quoted: str
    has_code: bool

    def claims(self, pattern: Pattern) -> list[str]:
        """The sentences in which it states the pattern as a fact."""
        if not pattern.search(self.words):
            return []
        sentences = (each["all"] for each in _SENTENCE.find_all(self.words))
        return [each for each in sentences if pattern.search(each) and not _UNREAL.search(each)]

    @property
    def only_asks(self) -> bool:
        return bool(_ASKS.search(self.words) or _GIVING_UP.search(self.words))


def pick_answer(issue: Issue) -> Pick | None:
    remarks = [
        _remark(index, comment, issue.is_reporters(comment))
        for index, comment in enumerate(issue.comments)
        if not (comment.by_bot or read_marker(comment.body) or comment.body.lstrip().startswith("/"))
    ]
    return _confirmed(remarks) or _unconfirmed(remarks)


def _confirmed(remarks: Sequence[_Remark]) -> Pick | None:
    own = [(place, remark) for place, remark in enumerate(remarks) if remark.by_reporter]
    for place, remark in reversed(own):
        if claims := remark.claims(_SUCCESS):
            if any(map(_MEANS.search, claims)) and not _NEW_TROUBLE.search(remark.words):
                return Pick(remark.index, remark.index)
            if remark is own[-1][1] or _THANKS.search(remark.words):
                credited = _credited(remark, remarks[:place])
                if credited and not _NEW_TROUBLE.search(remark.words):
                    return Pick(credited.index, remark.index)
        if _NEW_TROUBLE.search(remark.words):
            break  # what seemed to work before this did not last
    return None


def _credited(confirmation: _Remark, before: Sequence[_Remark]) -> _Remark | None:
    others = [each for each in reversed(before) if not each.by_reporter]
    quote = confirmation.quoted[:60]
    quoted = [each for each in others if len(quote) > 20 and quote in each.comment.body[:_READ]]
    mentioned = [each for each in others if f"@{each.comment.author}".lower() in confirmation.words]
    helper = next(iter(quoted or mentioned or others), None)
    if helper is None or helper.only_asks:  # then they found it themselves
        return confirmation if confirmation.has_code or len(confirmation.words) > 120 else None
    return helper if helper.has_code or len(helper.words) > 60 else None


def _unconfirmed(remarks: Sequence[_Remark]) -> Pick | None:
    # What was said before the reporter's last "it still fails" did not solve it.
    failed = [each.index for each in remarks if each.by_reporter and _NEW_TROUBLE.search(each.words)]
    scored = [(_points(each), each.index) for each in remarks if each.index > max(failed, default=-1)]
    points, index = max(scored, default=(0, 0))
    return Pick(index, index) if points >= _ENOUGH else None


def _points(remark: _Remark) -> int:
    comment = remark.comment
    if remark.by_reporter or _GIVING_UP.search(remark.words):
        return 0
    fixes = remark.claims(_FIX)
    links_change = bool(_CHANGE.search(comment.body[:_READ].lower()))
    said = (
        (2 + any(map(_MEANS.search, fixes)) if fixes else 0)
        + 2 * bool(_CAUSE.search(remark.words))
        + 2 * bool(_UNSUPPORTED.search(remark.words))
        + 2 * (not fixes and any(map(_MEANS.search, remark.claims(_SUCCESS))))
    )
    votes = min((comment.thumbs_up - comment.thumbs_down) // 2, 2)
    if not said and not (links_change and comment.by_member):
        return 0  # "me too" collects votes as well
    return said + comment.by_member + links_change + votes - 2 * remark.only_asks


def _remark(index: int, comment: Comment, by_reporter: bool) -> _Remark:
    """Line by line: parsing every comment of a history as Markdown would double the time of a scan."""
    own, quoted, in_code, has_code = [], "", False, False
    for line in map(str.strip, comment.body[:_READ].splitlines()):
        if line.startswith(("```", "~~~")):
            in_code, has_code = in_code != (line.count(line[:3]) == 1), True
        elif line.startswith(">"):
            quoted = quoted or line.lstrip("> ")
        elif not in_code:
            own.append(line)
    words = "\n".join(own).lower().replace("\u2019", "'")
    return _Remark(index, comment, by_reporter, _LINK.remove(words) if "://" in words else words, quoted, has_code)
