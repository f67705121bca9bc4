"""Reads a thread once: its crashes, versions and runtimes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.extract import Crash, Post, read_posts
from bot.report.environment.model import Environment
from bot.report.markers import read_marker
from bot.report.runtimes import runtimes_in_use
from bot.report.thread import Issue
from bot.report.versions.finding import find_versions, find_worked_before
from bot.report.versions.worked_before import WorkedBefore


@dataclass(frozen=True)
class Report:
    """What a thread says, before any rule is applied."""

    crashes: tuple[Crash, ...] = ()  # the primary first
    text: str = ""  # the title and all that the reporter wrote
    versions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the reporter's
    runtimes: tuple[str, ...] = ()  # in use, best evidence first
    title: str = ""
    body: str = ""
    borrowed: bool = False  # the reporter showed no crash, so the primary one is someone else's
    role: str = ""  # the author's: a value of the fact `role`
    type: str = ""  # GitHub's issue type
    comments_from: int | None = None  # where in `text` the reporter's comments start
    project: str | None = None  # the runtime that a bare version number belongs to
    unlisted: str = ""  # the repository's name, where it is no known runtime's

    @property
    def primary(self) -> Crash | None:
        return self.crashes[0] if self.crashes else None

    @cached_property
    def environment(self) -> Environment:
        opening, crashes = self.text[: self.comments_from], () if self.borrowed else self.crashes
        return Environment(opening, crashes, self.runtimes, self.role, comments=self.text[len(opening) :])

    @cached_property
    def worked_before(self) -> WorkedBefore | None:
        own = find_worked_before(self.text, self.unlisted) if self.unlisted else None
        return own or find_worked_before(self.text, self.project)

    @property
    def fields(self) -> Mapping[str, str]:
        """An issue form's headings, with their answers. Unanswered ones and unticked boxes are left out."""
        return self.environment.layout.fields

    @cached_property
    def as_opened(self) -> "Report":
        """Without the reporter's comments."""
        if self.comments_from is None:
            return self
        return replace(self, text=self.text[: self.comments_from], comments_from=None)


def posts_of(issue: Issue) -> Iterator[Post]:
    yield Post(issue.body)
    for comment in issue.comments:
        if not comment.by_bot and not read_marker(comment.body):
            yield Post(comment.body, issue.is_reporters(comment))


def read_thread(issue: Issue, posts: Sequence[Post] | None = None) -> Report:
    """`posts` replaces the issue's own, where attached logs have been put among them."""
    posts = list(posts_of(issue)) if posts is None else posts
    crashes = read_posts(posts, issue.title)
    own_text = "\n\n".join(post.text for post in posts if post.by_reporter)
    text = f"{issue.title}\n\n{own_text}"
    runtimes = runtimes_in_use(crashes[0] if crashes else None, text, issue.repo)
    # A bare number under "Version" belongs to the tracker's own runtime, whatever else the reporter runs.
    tracked = runtimes_in_use(None, repo=issue.repo)
    subject = next(iter(tracked or runtimes), None)
    borrowed = bool(crashes) and not posts[crashes[0].post].by_reporter
    role = "member" if issue.by_member else "contributor" if issue.by_contributor else "outsider"
    first_comment = next((post.text for post in list(posts_of(issue))[1:] if post.by_reporter), None)
    comments_from = text.find(f"\n\n{first_comment}", len(issue.title) + len(issue.body)) if first_comment else -1
    return Report(
        crashes,
        text,
        find_versions(own_text, subject),
        runtimes,
        issue.title,
        issue.body,
        borrowed,
        role=role,
        type=issue.type,
        project=subject,
        unlisted="" if tracked else issue.repo.rpartition("/")[2].lower(),
        comments_from=comments_from if comments_from >= 0 else None,
    )
