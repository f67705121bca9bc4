"""`dejacrash action`: reads a workflow run's event, and reports in the runner's own formats."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from bot.errors import ExplainedError, InputError
from bot.github.errors import ForbiddenError, OtherLoginError, RateLimitedError, UnauthorizedError, UnavailableError
from bot.github.payloads import PayloadError, parse_issue
from bot.logs import describe_bug
from bot.report.markers import without_marker
from bot.report.thread import Issue
from bot.service.issue.look import LookResult
from bot.service.runs.action import run_action
from bot.service.runs.events import job_for
from bot.service.runs.jobs import Job, Kind
from bot.service.runs.steps import RunSummary
from bot.settings import Settings
from bot.store.faults import storage_fault
from bot.text.quoting import quote
from bot.triage.writes import EditComment, PostComment

_SCHEDULED_EVENTS = ("schedule", "workflow_dispatch")
_PAYLOAD_EVENTS = ("issues", "issue_comment", "push")


@click.command()
def action() -> None:
    """Handle the event of a GitHub Actions run.

    It needs GITHUB_TOKEN, and the variables that the runner sets. Results go to the job summary.
    """
    settings, report = Settings(), RunSummary()  # never `.env`: a checked-out repository's is not meant for us
    failure = None
    try:
        job, issue = _read_event(settings)
        if job:
            settings.require("GITHUB_TOKEN", "the workflow's token; add `token: ${{ github.token }}` under `with:`")
            run_action(job, settings, report, issue)
        else:
            report.notes.append("This event needs no work.")
    except ExplainedError as error:
        failure = error
    except Exception as error:
        bug = f"a bug in dejacrash stopped the run ({describe_bug(error)}); please report it"
        failure = ExplainedError(storage_fault(error) or bug)
    _publish(report, _with_remedy(failure) if failure else None, settings.get("GITHUB_STEP_SUMMARY"))
    if failure:
        sys.exit(failure.exit_status)


def _read_event(settings: Settings) -> tuple[Job | None, Issue | None]:
    event = settings.require("GITHUB_EVENT_NAME", "the event's name; run this as a step of a workflow, which sets it")
    name = settings.get("GITHUB_REPOSITORY")
    if event in _SCHEDULED_EVENTS and name:
        return Job(Kind.SWEEP, repo=name), None
    if event not in (*_SCHEDULED_EVENTS, *_PAYLOAD_EVENTS):
        return None, None
    payload = _read_payload(settings)
    repository = payload.get("repository")
    repository = repository if isinstance(repository, dict) else {}
    if not (name := name or str(repository.get("full_name") or "")):
        raise InputError("the event names no repository: set GITHUB_REPOSITORY to OWNER/REPO")
    if event in _SCHEDULED_EVENTS:
        return Job(Kind.SWEEP, repo=name), None
    try:
        job = job_for(event, {**payload, "repository": {"id": 0, **repository, "full_name": name}}, "action")
        return job, parse_issue({"body": None, **payload["issue"]}) if job and job.kind is Kind.ISSUE else None
    except PayloadError as error:
        raise InputError(f"GITHUB_EVENT_PATH: {error}") from None


def _read_payload(settings: Settings) -> dict[str, Any]:
    meaning = "the path of the event's JSON file, which the runner sets"
    path = settings.require("GITHUB_EVENT_PATH", meaning)
    try:
        payload = json.loads(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {path} ({error.strerror}): GITHUB_EVENT_PATH must hold {meaning}") from None
    except (ValueError, RecursionError):
        payload = None
    if not isinstance(payload, dict):
        raise InputError(f"{path} is not a JSON object: GITHUB_EVENT_PATH must hold {meaning}")
    return payload


def _with_remedy(error: ExplainedError) -> str:
    if isinstance(error, ForbiddenError) and error.permission:
        permission = error.permission.replace("issues: read", "issues: write")  # or the next run would ask for that
        return f"{error}. Add `{permission}` under `permissions:` in the workflow, or grant it to the given token."
    if isinstance(error, UnauthorizedError):
        return f"{error}. GITHUB_TOKEN is wrong or has expired: leave out the `token` input to use the workflow's own."
    if isinstance(error, RateLimitedError | UnavailableError):
        return f"{error}. Run the job again later: it repeats no write."
    if isinstance(error, OtherLoginError):
        return f"{error}, by adding `login: {error.login}` under `with:`."
    return str(error)


def _publish(report: RunSummary, failure: str | None, summary_path: str) -> None:
    if summary_path:
        try:
            with Path(summary_path).open("a", encoding="utf-8", errors="replace") as summary:
                summary.write("\n\n".join(_summary(report, failure)) + "\n")
        except OSError as error:
            report.warnings.append(f"The job summary could not be written: {error.strerror}.")
    for number, outcome in report.issues.items():
        click.echo(f"Issue {number}: {_verdict(outcome)}")
        for write in outcome.writes:
            click.echo("  - " + " ".join(str(write).split()))
    for note in _notes(report):
        click.echo(note)
    for warning in report.warnings:
        click.echo(annotation("warning", warning))
    if failure:
        click.echo(annotation("error", failure))


def annotation(level: str, text: str) -> str:
    """On one line, or the rest of the text could be a workflow command of its own."""
    return f"::{level} title=dejacrash::" + text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _verdict(outcome: LookResult) -> str:
    if outcome.skipped:
        return f"skipped, as {outcome.skipped}."
    capped = "no reply, as this hour's share is used up; " if outcome.capped else ""
    if not outcome.writes:
        return f"{capped}nothing to change."
    return "dry run, nothing was written. It would:" if outcome.dry_run else f"{capped}made these writes:"


def _notes(report: RunSummary) -> Iterator[str]:
    yield from report.notes
    if digest := report.digest:
        yield f"Digest {digest.status}" + (f" (#{digest.issue.number})." if digest.issue else ".")


def _summary(report: RunSummary, failure: str | None) -> Iterator[str]:
    yield "## dejacrash"
    if failure:
        yield f"**Failed:** {quote(failure, limit=600)}"
    for number, outcome in report.issues.items():
        yield f"**Issue #{number}:** {_verdict(outcome)}"
        if outcome.writes:
            yield "\n".join(f"- {quote(str(write), limit=400)}" for write in outcome.writes)
        for write in outcome.writes:
            if isinstance(write, PostComment | EditComment):
                yield from ("---", without_marker(write.body), "---")  # made to be posted, so safe as it is
    yield from _notes(report)
    if report.digest and report.digest.body:
        yield from ("---", without_marker(report.digest.body), "---")
    yield from (f"**Warning:** {quote(warning, limit=600)}" for warning in report.warnings)
