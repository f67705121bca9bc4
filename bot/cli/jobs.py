"""`dejacrash jobs`. The server's stack is imported only once a command runs."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.options import json_option, load_settings
from bot.errors import InputError

if TYPE_CHECKING:
    from bot.worker.queue import JobQueue


@click.group()
def jobs() -> None:
    """See and retry the jobs that were set aside, or sweep now.

    These work on DATABASE_URL, while the service runs or not.

    \b
    Examples:
      dejacrash jobs list
      dejacrash jobs retry --all
    """


@jobs.command("list")
@json_option
def list_jobs(as_json: bool) -> None:
    """List the jobs that were set aside, oldest first."""
    from bot.store.queue.failures import list_failures
    from bot.worker.queue import JOB_JSON

    entries = []
    for failure in list_failures(_open_queue().engine):
        job, at = JOB_JSON.validate_json(failure.job), datetime.fromtimestamp(failure.at, UTC)
        entry = {"id": failure.subject, "kind": job.kind, "repo": job.repo or None, "issue": job.number}
        entry |= {"delivery": job.delivery or None, "at": at.isoformat(timespec="seconds"), "error": failure.error}
        entries.append(entry)
        if not as_json:
            place = f"{job.repo}#{job.number}" if job.number else job.repo
            click.echo(f"{failure.subject}  {at:%Y-%m-%d %H:%M} UTC  {place}\n  {failure.error}")
    if as_json:
        click.echo(json.dumps(entries, indent=2))
    elif not entries:
        click.echo("No job is set aside.", err=True)


@jobs.command()
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--all", "everything", is_flag=True, help="Every job that was set aside.")
def retry(ids: tuple[str, ...], everything: bool) -> None:
    """Queue jobs that were set aside again, with a fresh count of tries."""
    from bot.store.queue.failures import list_failures
    from bot.worker import housekeeping

    if bool(ids) == everything:
        raise click.UsageError("Give the ids that `dejacrash jobs list` shows, or --all.")
    queue = _open_queue()
    failures = {failure.subject: failure for failure in list_failures(queue.engine)}
    if unknown := sorted(set(ids) - failures.keys()):
        raise InputError(f"no job with the id {unknown[0]} is set aside: see `dejacrash jobs list`")
    chosen = [failure for subject, failure in failures.items() if everything or subject in ids]
    for failure in chosen:
        housekeeping.retry(queue, failure)
    click.echo(f"Queued {len(chosen)} {'job' if len(chosen) == 1 else 'jobs'}.")


@jobs.command()
def sweep() -> None:
    """Queue a sweep now, which finds the issues whose deliveries were missed."""
    from bot.worker.housekeeping import by_hand, start_sweep

    start_sweep(_open_queue(), by_hand())
    click.echo("Queued a sweep.")


def _open_queue() -> "JobQueue":
    from sqlalchemy import make_url

    from bot.worker.queue import JobQueue, open_job_database

    url = load_settings().database_url
    # In the wrong folder, a new and empty file would report that all is well.
    if url.startswith("sqlite") and not Path(path := make_url(url).database or "").is_file():
        raise InputError(f"there is no database at {path}: set DATABASE_URL as the service has it")
    return JobQueue(open_job_database(url))
