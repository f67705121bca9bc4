"""`dejacrash scan`."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

import click

from bot.cli.batch import Batch, limit_option
from bot.cli.inputs import names_repository
from bot.cli.options import json_option, knowledge_option, load_knowledge, source_option
from bot.cli.scan_text import closing_report, issue_line, summary
from bot.cli.terminal import progress_bar
from bot.errors import InputError
from bot.service.scan.analysis import Analysis
from bot.service.scan.analyst import Unreadable
from bot.service.scan.summary import ScanReport
from bot.source.repository import Source


@click.command()
@click.argument("source", metavar="FILE|OWNER/REPO", type=click.Path())
@json_option
@click.option("--jobs", default=1, type=click.IntRange(1, 64), help="Processes to use.")
@click.option(
    "--html",
    "html_path",
    metavar="FILE",
    type=click.Path(dir_okay=False, readable=False, writable=True, path_type=Path),
    help="Also write the report as a web page, with each reply beside its issue.",
)
@limit_option
@knowledge_option
@source_option
def scan(
    source: str,
    as_json: bool,
    jobs: int,
    html_path: Path | None,
    limit: int | None,
    knowledge_path: Path | None,
    git: Source | None,
) -> None:
    """Show what the bot would do with many issues. Writes nothing to GitHub.

    FILE is JSON Lines or a JSON array, gzipped or not, or - for standard input. Each issue sees the issues earlier in
    the file, and the commits, tags and outcomes from before it was opened. OWNER/REPO is read oldest first, with its
    own rules and config, and with GITHUB_TOKEN if that is set.

    \b
    Examples:
      GITHUB_TOKEN=$(gh auth token) dejacrash scan OWNER/REPO --limit 1000 --html report.html
      dejacrash scan issues.jsonl.gz --json --jobs 4 > results.jsonl
    """
    report = ScanReport()
    with _page(html_path, source, report) as add_to_page, progress_bar("Scanning") as show:
        batch = Batch(source, load_knowledge(knowledge_path), git)
        for position, result in enumerate(batch.analyst.scan(batch.entries(limit, show), jobs), 1):
            if isinstance(result, Unreadable):
                report.unreadable += 1
                batch.report(result)
                continue
            report.add(result)
            add_to_page(result)
            if as_json:
                print(json.dumps(result.as_json()))
            elif line := issue_line(result, position):
                click.echo(line)
    click.echo(summary(report) if as_json else "\n".join(closing_report(report)), err=as_json)
    batch.finish()


@contextmanager
def _page(path: Path | None, source: str, report: ScanReport) -> Iterator[Callable[[Analysis], None]]:
    """Yields a function that adds an issue. A scan that fails leaves an earlier page as it was."""
    if path is None:
        yield lambda analysis: None
        return
    from bot.render.scan_page import ScanPage

    # Before the scan, which may take long.
    if not path.exists() and not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise InputError(f"cannot write {path}: {path.parent} is not a folder that can be written to")
    if path.exists() and Path(source).exists() and path.samefile(source):
        raise InputError(f"--html would overwrite the input, {source}")
    with TemporaryFile("w+", encoding="utf-8") as spool:
        page = ScanPage(spool)
        yield page.add
        name = source if names_repository(source) else "standard input" if source == "-" else Path(source).name
        try:
            with path.open("w", encoding="utf-8", errors="replace") as file:
                page.write(file, name, report)
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from None
    click.echo(f"Wrote {path}.", err=True)
