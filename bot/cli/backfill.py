"""`dejacrash backfill`."""

import time

import click

from bot.cli.options import load_settings
from bot.cli.terminal import progress_bar
from bot.errors import ExplainedError
from bot.github.errors import RateLimitedError
from bot.service.indexing import backfill as indexing
from bot.service.workspace import Workspace, open_workspace


@click.command()
@click.argument("name", metavar="OWNER/REPO")
def backfill(name: str) -> None:
    """Index a repository's past issues. Never comments or labels.

    It can be interrupted, and goes on from there. Once the index is complete, it reads only what has changed. It
    uses GITHUB_TOKEN or the App's credentials, and writes to DATABASE_URL.

    \b
    Example:
      GITHUB_TOKEN=$(gh auth token) dejacrash backfill OWNER/REPO
    """
    space = open_workspace(name, load_settings())
    if reason := space.repo.reason_to_skip:
        click.echo(f"Skipped {space.repo.name}: {reason}.", err=True)
        return
    try:
        update_index(space)
    except RateLimitedError as error:
        when = time.strftime("%H:%M", time.localtime(time.time() + (error.wait_seconds or 60) + 59))
        raise ExplainedError(f"{error}. Nothing is lost: run this again after {when}.") from None
    read, crashes = space.index.counts()
    click.echo(f"{space.repo.name} is up to date. Issues indexed: {read:,}. With a crash: {crashes:,}.")


def update_index(space: Workspace) -> None:
    with progress_bar(f"Indexing {space.repo.name}") as show:
        if not space.state.index_is_complete:
            for progress in indexing.backfill(space):
                show(None, f"{progress.comments:,} comments, {progress.issues:,} issues")
        show(None, "recent changes")
        indexing.catch_up(space)
