"""One run of the GitHub Action: what the App's worker does, without a queue, on the last scheduled run's index."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.github.artifacts import restore_artifact
from bot.github.errors import ForbiddenError, GitHubError, RateLimitedError, RefusedError, UnavailableError
from bot.github.paging import issues_page
from bot.github.repository import Repository
from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.service.indexing.history_pages import reports_among
from bot.service.indexing.recording import index_thread
from bot.service.issue.attachments import has_attachments
from bot.service.remote import connect, login_for
from bot.service.runs.jobs import Job, Kind
from bot.service.runs.retrying import retrying
from bot.service.runs.scheduled import scheduled_run
from bot.service.runs.steps import RunSummary, follow_config_and_rules, index_being_behind, look_at, skim
from bot.service.workspace import Workspace
from bot.settings import Settings
from bot.store.database import open_database
from bot.store.soundness import set_aside_if_unusable, sqlite_file

REQUESTS_PER_EVENT = 25
_COMMENTS_PER_PAGE = 100


def run_action(job: Job, settings: Settings, report: RunSummary, announced: Issue | None = None) -> None:
    """`announced` is the issue as the event's payload shows it."""
    try:
        _run(job, settings, report, announced)
    except RateLimitedError as error:
        if job.kind is Kind.SWEEP:
            raise
        # A red run would be mailed to the reporter, who can do nothing about it.
        report.warnings.append(f"Left to the next scheduled run: {error}.")


def _run(job: Job, settings: Settings, report: RunSummary, announced: Issue | None) -> None:
    repo, app = retrying(partial(connect, job.repo, settings))
    if reason := repo.reason_to_skip:
        report.notes.append(f"The repository is skipped: {reason}.")
        return
    if (quota := repo.transport.quota) and quota.remaining < REQUESTS_PER_EVENT:
        # Better than being cut off between a reply and its receipt.
        raise RateLimitedError(f"the token has only {quota.remaining} requests left this hour", 0, None)
    login = retrying(partial(login_for, repo, app, settings))
    downloaded = _restore_index(repo, settings, report, scheduled=job.kind is Kind.SWEEP)
    space = Workspace.open(repo, login, settings, open_database(settings.database_url))
    try:
        if job.kind is Kind.SWEEP:
            scheduled_run(space, report)
            return
        with index_being_behind(space):
            if job.kind is Kind.RULES:
                follow_config_and_rules(space, report)
                return
            if announced is None or _may_have_a_twin(announced, settings):
                listed = _skim_newest_issues(space, report)
                if announced and not downloaded:  # the artifact has taken the spare requests
                    _read_a_twin(space, announced, listed)
            look_at(space, job.number or 0, report, by_event=job.by_event)
    finally:
        space.engine.dispose()  # which folds SQLite's log into the one file that is saved


def _restore_index(repo: Repository, settings: Settings, report: RunSummary, *, scheduled: bool) -> bool:
    """The cache costs no request, but GitHub evicts it. The artifact lasts. Returns whether that was fetched."""
    url, artifact = settings.database_url, settings.get("DEJACRASH_ARTIFACT")
    if fault := set_aside_if_unusable(url):
        report.warnings.append(f"The cached index is being rebuilt: {fault}.")
    if not (file := sqlite_file(url)) or file.exists():
        return False
    restore = partial(restore_artifact, repo, artifact, file)
    try:
        if artifact and (retrying(restore) if scheduled else restore()):
            if not (fault := set_aside_if_unusable(url)):
                report.notes.append("The index was not in the cache, and was taken from its artifact.")
                return True
            report.warnings.append(f"The artifact's index is being rebuilt: {fault}.")
    except ForbiddenError:
        advice = "Add `actions: read` under `permissions:`, and the index survives when GitHub evicts its cache."
        (report.warnings if scheduled else report.notes).append(advice)  # not a warning for every issue
    except (RefusedError, UnavailableError) as error:
        report.warnings.append(f"The index could not be taken from its artifact: {error}.")
    if not scheduled:
        report.notes.append("There is no index until the next scheduled run, so only the newest issues can be linked.")
    return False


def _may_have_a_twin(issue: Issue, settings: Settings) -> bool:
    return issue.comment_count != 0 or has_attachments(issue, settings.server_url) or bool(read_thread(issue).crashes)


def _skim_newest_issues(space: Workspace, report: RunSummary) -> list[Issue]:
    """One request finds the twins that were opened since the index was saved."""
    try:
        items, _ = issues_page(space.repo, None)
    except GitHubError as error:
        report.warnings.append(f"The newest issues could not be listed, so a link may be missing: {error}.")
        return []
    listed = space.index.outdated(list(reports_among(space.repo, items)))
    skim(space, listed)
    return listed


def _read_a_twin(space: Workspace, issue: Issue, skimmed: Sequence[Issue]) -> None:
    """A list shows no comments, and those hold the answer or a maintainer's `/triage fixed`."""
    crash = read_thread(issue).primary
    numbers = space.index.issues_with(crash.fingerprint) if crash and crash.fingerprint else []
    twins = [each for each in skimmed if each.number in numbers and each.number != issue.number]
    # An open issue's only comment is mostly our own reply, and a flood has many of those.
    discussed = (each for each in twins if (each.state == "open") < (each.comment_count or 0) <= _COMMENTS_PER_PAGE)
    if twin := min(discussed, key=lambda each: (each.state != "closed", each.number), default=None):
        with suppress(GitHubError):
            read_at = time.time()
            index_thread(space, space.repo.with_comments(twin), read_at)
