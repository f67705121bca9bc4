"""The pieces of the digest's lines. None of them pings anybody, or leaves "mentioned this" on an issue."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.digest.entries import DigestEntry
from bot.history.earlier import Earlier
from bot.report.runtimes import display_name
from bot.source.model import Commit, Origin
from bot.text.links import issue_link
from bot.text.pattern import Pattern
from bot.text.quoting import quote
from bot.triage.reply.earlier import how_it_ended
from bot.triage.reply.leads import MAX_SUBJECT, commit_link, place_link

MAX_VERSIONS = 5
_TITLE = 100  # characters
_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ISSUE_URL = Pattern(r"(?P<repo>https?://[\w.:-]{1,253}/[\w.-]{1,39}/[\w.-]{1,100})/issues/\d{1,12}")
_REFERENCE = Pattern(r" #(?P<number>\d+)")


def link(number: int, beside: Earlier) -> str:
    """To an issue or pull request of the repository that `beside` is in."""
    repo_url = _without_backlinks(beside)
    return issue_link(number, repo_url and f"{repo_url}/issues/{number}")


def ending(issue: Earlier) -> str:
    answer = issue.outcome.answer
    if answer and not (_without_backlinks(issue) and (answer.url or "").startswith(f"{issue.url}#")):
        issue = replace(issue, outcome=replace(issue.outcome, answer=replace(answer, url=None)))
    return _REFERENCE.replace(how_it_ended(issue), lambda found: f" {link(int(found['number']), issue)}")


def with_ending(issue: Earlier) -> str:
    return link(issue.number, issue) + (f" ({ended})" if (ended := ending(issue)) else "")


def titled(issue: Earlier, *notes: str) -> str:
    title = f" {quote(issue.title, limit=_TITLE)}" if issue.title.strip() else ""
    said = ", ".join(filter(None, [ending(issue) if issue.state == "closed" else "", *notes]))
    return link(issue.number, issue) + title + (f" ({said})" if said else "")


def place(origin: Origin, beside: Earlier) -> str:
    return place_link(origin, _repo_url(beside))


def change(commit: Commit, beside: Earlier) -> str:
    repo_url = _without_backlinks(beside) if commit.pull else _repo_url(beside)
    return f"{commit_link(commit, repo_url)} ({quote(commit.subject, limit=MAX_SUBJECT)})"


def versions(reports: Iterable[DigestEntry]) -> str:
    named = defaultdict(list)
    commonest = Counter(report.version for report in reports if report.version).most_common(MAX_VERSIONS)
    for (runtime, number), _ in commonest:
        named[runtime].append(version(number))
    return "; ".join(f"{display_name(runtime)} {', '.join(numbers)}" for runtime, numbers in named.items())


def version(name: str) -> str:
    return quote(name, limit=40)


def bullets(lines: Sequence[str], total: int, indent: str = "") -> str:
    """`lines` are the first of `total`."""
    more = [f"and {total - len(lines):,} more"] if total > len(lines) else []
    return "\n".join(f"{indent}- {line}" for line in [*lines, *more])


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def in_words(number: int) -> str:
    return _SMALL_NUMBERS[number] if number < len(_SMALL_NUMBERS) else f"{number:,}"


def _repo_url(issue: Earlier) -> str | None:
    found = _ISSUE_URL.fullmatch(issue.url or "")
    return found["repo"] if found else None


def _without_backlinks(issue: Earlier) -> str | None:
    """Only github.com has such addresses."""
    url = _repo_url(issue)
    return url if url and url.startswith("https://github.com/") else None
