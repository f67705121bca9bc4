"""Reads a thread's crashes and gives each its cause."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge, Match
from bot.diagnose.rules.rule import Certainty, Rule
from bot.diagnose.rules.verdict import FixStatus, Verdict, judge_fix
from bot.extract import Crash, Post, read_posts
from bot.report.markers import read_marker
from bot.report.runtimes import known_runtimes, runtime_id, runtimes_in_use
from bot.report.thread import Issue
from bot.report.versions.finding import find_versions
from bot.triage.commands.replay import Decisions

NO_DECISIONS = Decisions()


@dataclass(frozen=True, slots=True)
class Reading:
    """What a thread says, before any rule is applied."""

    crashes: tuple[Crash, ...] = ()  # the primary first
    report: str = ""  # the title and all that the reporter wrote
    versions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the reporter's
    runtimes: tuple[str, ...] = ()  # in use, best evidence first
    title: str = ""
    body: str = ""
    borrowed: bool = False  # the reporter showed no crash, so the primary one is someone else's

    @property
    def primary(self) -> Crash | None:
        return self.crashes[0] if self.crashes else None


@dataclass(frozen=True, slots=True)
class Cause:
    crash: int  # an index into the reading's crashes; 0 also for a cause stated where no crash was found
    match: Match
    fix: FixStatus | None
    stated: bool = False  # by a maintainer
    added: bool = False  # its rule is not a built-in one

    @property
    def rule(self) -> Rule:
        return self.match.rule

    @property
    def explains(self) -> bool:
        return self.rule.certainty.explains

    @property
    def is_regression(self) -> bool:
        return self.fix is not None and self.fix.verdict is Verdict.REGRESSION


@dataclass(frozen=True, slots=True)
class Diagnosis:
    reading: Reading
    causes: tuple[Cause, ...] = ()  # at most one per crash, in their order
    corrected: tuple[str, ...] = ()  # rules that matched, and that a maintainer withdrew or replaced

    @property
    def primary_cause(self) -> Cause | None:
        return next((cause for cause in self.causes if cause.crash == 0), None)


def posts_of(issue: Issue) -> Iterator[Post]:
    yield Post(issue.body)
    for comment in issue.comments:
        if not comment.by_bot and not read_marker(comment.body):
            yield Post(comment.body, issue.is_reporters(comment))


def read_thread(issue: Issue, posts: Sequence[Post] | None = None) -> Reading:
    """`posts` replaces the issue's own, where attached logs have been put among them."""
    posts = list(posts_of(issue)) if posts is None else posts
    crashes = read_posts(posts)
    own_text = "\n\n".join(post.text for post in posts if post.by_reporter)
    report = f"{issue.title}\n\n{own_text}"
    runtimes = runtimes_in_use(crashes[0] if crashes else None, report, issue.repo)
    # A bare number under "Version" belongs to the tracker's own runtime, whatever else the reporter runs.
    subject = next(iter(runtimes_in_use(None, repo=issue.repo) or runtimes), None)
    borrowed = bool(crashes) and not posts[crashes[0].post].by_reporter
    return Reading(crashes, report, find_versions(own_text, subject), runtimes, issue.title, issue.body, borrowed)


def diagnose(reading: Reading, knowledge: Knowledge, decisions: Decisions = NO_DECISIONS) -> Diagnosis:
    matched = (knowledge.best_match(Subject(crash, reading.report)) for crash in reading.crashes)
    matches = {index: match for index, match in enumerate(matched) if match}
    corrected = []
    stated = knowledge.rules.get(decisions.stated or "")
    if stated and (0 not in matches or matches[0].rule.id != stated.id):
        corrected += [matches[0].rule.id] if 0 in matches else []
        matches[0] = Match(stated)
    corrected += [match.rule.id for match in matches.values() if decisions.withdraws(match.rule.id)]
    causes = (
        Cause(
            index,
            match,
            _judge_fix(match.rule, reading, index),
            stated=index == 0 and stated is not None,
            added=knowledge.was_added(match.rule.id),
        )
        for index, match in sorted(matches.items())
        if match.rule.id not in corrected
    )
    return Diagnosis(reading, tuple(causes), tuple(dict.fromkeys(corrected)))


def _judge_fix(rule: Rule, reading: Reading, crash: int) -> FixStatus | None:
    versions = reading.versions
    if crash and not reading.crashes[crash].by_reporter:
        versions = {}  # the reporter's versions say nothing about someone else's crash
    elif unlisted := tuple(name for name in rule.fixed_in if runtime_id(name) not in known_runtimes()):
        versions = {**find_versions(reading.report, None, unlisted), **versions}
    return judge_fix(rule.fixed_in, versions, confirmed=rule.certainty is Certainty.CONFIRMED)
