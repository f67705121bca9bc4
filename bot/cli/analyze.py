"""`dejacrash analyze`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.cli.inputs import read_one_issue
from bot.cli.options import json_option, knowledge_option, load_knowledge, load_settings, source_option
from bot.cli.terminal import describe
from bot.service.scan.analyst import Analyst
from bot.triage.config import Config

if TYPE_CHECKING:
    from bot.source.repository import Source


@click.command()
@click.argument("source", metavar="FILE|-|ISSUE_URL", type=click.Path())
@json_option
@knowledge_option
@source_option
def analyze(source: str, as_json: bool, knowledge_path: Path | None, git: "Source | None") -> None:
    """Print the reply and labels that the bot would post. Writes nothing.

    FILE is an issue's text, a raw log, or an issue as JSON. An issue's URL is read with its repository's own rules
    and config, and with GITHUB_TOKEN if that is set.

    \b
    Examples:
      dejacrash analyze crash.log
      dejacrash analyze crash.log --source ~/src/project
      python train.py 2>&1 | dejacrash analyze -
      gh issue view 123 --json number,title,body,author,comments | dejacrash analyze - --json
    """
    knowledge = load_knowledge(knowledge_path)
    if source.startswith(("https://", "http://")):
        from bot.service.remote import analyze_url

        analysis = analyze_url(source, load_settings(), knowledge, git)
    else:
        analysis = Analyst(knowledge, Config.model_construct(), git).analyze(read_one_issue(source))
    click.echo(json.dumps(analysis.as_json()) if as_json else "\n".join(describe(analysis)))
