"""The one change that the reporter says brought the crash."""

from itertools import islice

from bot.source.inquiry import Inquiry
from bot.source.model import Commit
from bot.text.pattern import Pattern

MAX_MENTIONS = 10

_CHANGE = (
    r"(?:(?:the|this|recent|commit|pr|pull request|merge|change)[ :]+){0,3}[`\[(]?"
    r"(?:https://\S+/commits?/(?P<linked>[0-9a-f]{7,40})|(?:#|https://\S+/pull/)(?P<pull>\d{1,9})|(?P<sha>[0-9a-f]{7,40}))"
    r"\b[`\])]?"
)
_BLAMES = (
    Pattern(rf"\b(?:introduced|caused|broken?|regressed|regression) (?:by|in|with|from|after|since) {_CHANGE}"),
    Pattern(rf"\b(?:fail|crash|start|happen)\w* (?:after|since) {_CHANGE}"),
    Pattern(rf"\b(?:bisect\w*(?: \w+){{0,3}} to|reverting|culprit is) {_CHANGE}"),
    Pattern(rf"{_CHANGE} (?:seems to |has |have ){{0,2}}(?:introduce[sd]? (?:a|this) |br(?:oke|eaks?)|cause[sd]?\b)"),
)


def commit_blamed(inquiry: Inquiry, until: int) -> Commit | None:
    """If it is one of ours that they have."""
    text = "" if inquiry.report.borrowed else inquiry.report.text.lower()
    commits = {}
    for named in islice((each for pattern in _BLAMES for each in pattern.find_all(text)), MAX_MENTIONS):
        sha = named["linked"] or named["sha"]
        commit = inquiry.mainline.resolve(sha) if sha else inquiry.mainline.of_pull(int(named["pull"]))
        if commit and (position := inquiry.mainline.arrival(commit.sha)) is not None and position <= until:
            commits[position] = inquiry.mainline.landed(commit)
    return commits.popitem()[1] if len(commits) == 1 else None
