"""Goes through a history, and drafts a backtested rule for each recurring crash that has an outcome."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from tempfile import TemporaryFile

from bot.diagnose.authoring.check import share_an_example
from bot.diagnose.builtin import builtin_knowledge
from bot.github.errors import GitHubError
from bot.github.repository import Repository
from bot.github.standings import STANDINGS_PER_QUERY, read_standings
from bot.history.earlier import Earlier
from bot.report.thread import Issue
from bot.service.learning.archive import Archive
from bot.service.learning.backtest import BacktestedDraft, backtest
from bot.service.learning.drafting import draft_for
from bot.service.learning.folder import DraftFolder
from bot.service.learning.recurring import Learnable, RecurringCrashes
from bot.service.scan.analysis import Analysis
from bot.service.scan.analyst import Analyst, Unreadable
from bot.triage.learning.lesson import CannotLearnError

log = logging.getLogger(__name__)
Reading = tuple[Analysis, str]  # with the text of the issue's answer


@dataclass
class Syllabus:
    issues: int = 0
    drafts: list[BacktestedDraft] = field(default_factory=list)  # the best first
    dropped: list[tuple[Learnable, str]] = field(default_factory=list)  # with the reason


def study(
    entries: Iterable[Issue | Unreadable],
    analyst: Analyst,
    folder: DraftFolder,
    on_unreadable: Callable[[Unreadable], None],
    repo: Repository | None = None,
) -> Syllabus:
    """`repo` is asked what closed its issues. The drafts pass `rules check` together with the rules in `folder`."""
    syllabus, recurring, source = Syllabus(), RecurringCrashes(), analyst.source
    redrafted = {rule.id for rule in folder.untouched}  # even if merged since, as a fix may have got its release
    knowledge = analyst.knowledge.only(lambda rule: rule.id not in redrafted).extended(folder.written)
    # Origins and leads are the slow part of a scan, and no draft needs them.
    analyst = replace(analyst, knowledge=knowledge, source=None)
    readings = _readings(entries, analyst, on_unreadable)
    with TemporaryFile() as file:
        archive = Archive(file)
        for analysis, answer in _with_closers(readings, repo) if repo else readings:
            if source:
                commit = source.closing_commits().get(analysis.issue.number)
                analysis = _ended(analysis, analysis.issue.closed_by(commit))
            syllabus.issues += 1
            recurring.add(analysis)
            archive.add(analysis, answer)
        # `rules check` sees no other rules, so a draft can outrank no other.
        checked_with, drafts = builtin_knowledge().extended(folder.written), []
        for crash in recurring.learnable():
            try:
                drafts.append(BacktestedDraft(crash, draft_for(crash, archive, checked_with, source)))
            except CannotLearnError as error:
                syllabus.dropped.append((crash, str(error)))
        backtest(drafts, archive)
    for draft in sorted(drafts, key=lambda each: -len(each.later)):
        if fault := _fault(draft, syllabus.drafts, folder):
            syllabus.dropped.append((draft.crash, fault))
        else:
            syllabus.drafts.append(draft)
    return syllabus


def _readings(
    entries: Iterable[Issue | Unreadable], analyst: Analyst, on_unreadable: Callable[[Unreadable], None]
) -> Iterator[Reading]:
    for entry in entries:
        (result,) = analyst.attempt([entry])
        if isinstance(result, Unreadable):
            on_unreadable(result)
        elif isinstance(entry, Issue):
            answer = result.issue.outcome.answer
            yield result, entry.comments[answer.index].body if answer else ""


def _with_closers(readings: Iterable[Reading], repo: Repository) -> Iterator[Reading]:
    """Closed crash reports and duplicates wait until they fill a query, so the order changes."""
    waiting, has_graphql = list[Reading](), True

    def ask() -> Iterator[Reading]:
        nonlocal has_graphql
        standings = {}
        try:
            standings = read_standings(repo, [analysis.issue.number for analysis, _ in waiting]) if waiting else {}
        except GitHubError as error:  # the threads and git still give outcomes
            log.warning("dejacrash: going on without the pull requests that closed issues: %s", error)
            has_graphql = False
        for analysis, answer in waiting:
            now = standings.get(analysis.issue.number)
            yield _ended(analysis, analysis.issue.standing(now)) if now else analysis, answer
        waiting.clear()

    for analysis, answer in readings:
        issue = analysis.issue
        if has_graphql and issue.state == "closed" and (analysis.crashes or issue.state_reason == "duplicate"):
            waiting.append((analysis, answer))
            yield from ask() if len(waiting) == STANDINGS_PER_QUERY else ()
        else:
            yield analysis, answer
    yield from ask()


def _ended(analysis: Analysis, issue: Earlier) -> Analysis:
    return replace(analysis, case=replace(analysis.case, issue=issue))


def _fault(draft: BacktestedDraft, better: Sequence[BacktestedDraft], folder: DraftFolder) -> str | None:
    rule = draft.lesson.rule
    if draft.is_too_wide:
        return f"its rule would also match {len(draft.others)} reports of other crashes"
    if not folder.may_write(rule.id):
        return f"a person has changed `{rule.id}`"
    # In one folder, no rule is preferred for being newer.
    theirs = [each for each in (*folder.written, *folder.untouched) if each.id != rule.id]
    for other in (*theirs, *(each.lesson.rule for each in better)):
        if other.id == rule.id or share_an_example(rule, other):
            return f"`{other.id}` matches the same crashes" + (
                "; add the fix to its `fixed_in`" if rule.fixed_in and not other.fixed_in else ""
            )
    return None
