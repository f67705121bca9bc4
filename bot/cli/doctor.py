"""`dejacrash doctor`."""

import re
from collections import Counter
from pathlib import Path

import click

from bot.cli.options import load_settings
from bot.cli.terminal import one_line, styled
from bot.errors import ExplainedError, InputError
from bot.service.install.checks import Grade
from bot.service.install.doctor import examine

_COLOURS = {Grade.OK: "green", Grade.NOT_CHECKED: "blue", Grade.WARNING: "yellow", Grade.FAILURE: "red"}


@click.command()
@click.argument("name", metavar="[OWNER/REPO]", required=False)
def doctor(name: str | None) -> None:
    """Check credentials, permissions, webhook, database, config and rules. Changes nothing.

    The config and rules are those of OWNER/REPO, or of the repositories on which the App is installed, and those
    under `.github/` in this folder.

    \b
    Examples:
      dejacrash doctor
      GITHUB_TOKEN=$(gh auth token) dejacrash doctor OWNER/REPO
    """
    if name is not None and not re.fullmatch(r"[\w.-]+/[\w.-]+", name):
        raise InputError(f"{name!r} is not a repository's name, such as OWNER/REPO")
    counts = Counter[Grade]()
    for finding in examine(load_settings(), name, Path()):
        counts[finding.status] += 1
        status = styled(f"{finding.status:<4}", fg=_COLOURS[finding.status], bold=True)
        click.echo(f"{status}  {finding.subject}: {one_line(finding.text, 600)}")
        if finding.fix:
            click.echo(f"      Fix: {finding.fix}")
    if counts[Grade.FAILURE]:
        raise ExplainedError(f"{counts[Grade.FAILURE]} of {counts.total()} checks failed")
    click.echo(f"Nothing failed. Warnings: {counts[Grade.WARNING]}, not checked: {counts[Grade.NOT_CHECKED]}.")
