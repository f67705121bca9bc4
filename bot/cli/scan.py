"""`dejacrash scan`."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile

import click

from bot.cli.inputs import names_repository, read_issues
from bot.cli.options import json_option, knowledge_option, load_knowledge, load_settings, source_option
from bot.cli.scan_text import closing_report, issue_line, summary
from bot.cli.terminal import progress_bar
from bot.diagnose.matching.knowledge import Knowledge
from bot.errors import ExplainedError, InputError
from bot.service.scan.analysis import Analysis
from bot.service.scan.analyst import Analyst, Entry, Unreadable
from bot.service.scan.summary import ScanReport
from bot.source.repository import Source
from bot.triage.config import Config


@dataclass
class _Input:
    """How far reading has got, and what cut it short."""

    share: float | None = None
    failure: ExplainedError | None = None

    def until_it_fails(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """What was read before a file breaks off, or the quota runs out, is still reported."""
        try:
            yield from entries
        except ExplainedError as error:
            self.failure = error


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
@click.option(
    "--limit", metavar="N", type=click.IntRange(1, 10**9), help="Only N issues: a file's first, a repository's newest."
)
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
    knowledge, report, reading = load_knowledge(knowledge_path), ScanReport(), _Input()
    with _page(html_path, source, report) as add_to_page, progress_bar("Scanning") as show:
        if names_repository(source):
            analyst, entries = _repository(source, knowledge, limit, lambda count: show(None, f"{count:,} comments"))
        else:
            analyst = Analyst(knowledge, Config())
            entries = islice(read_issues(source, lambda share: setattr(reading, "share", share)), limit)
        results = replace(analyst, source=git).scan(reading.until_it_fails(entries), jobs)
        for position, result in enumerate(results, 1):
            if isinstance(result, Unreadable):
                report.unreadable += 1
                click.echo(f"dejacrash: {source}: {result.place}: {result.fault}", err=True)
                continue
            report.add(result)
            add_to_page(result)
            if as_json:
                print(json.dumps(result.as_json()))
            elif line := issue_line(result, position):
                click.echo(line)
            show(reading.share, f"{report.issues:,} issues")
        if reading.failure and not report.issues:
            raise reading.failure
    click.echo(summary(report) if as_json else "\n".join(closing_report(report)), err=as_json)
    if reading.failure:
        raise reading.failure
    if report.unreadable:
        raise SystemExit(InputError.exit_status)


def _repository(
    name: str, knowledge: Knowledge, limit: int | None, on_comments: Callable[[int], None]
) -> tuple[Analyst, Iterable[Entry]]:
    from bot.github.errors import RateLimitedError
    from bot.service.customisation import Customisation
    from bot.service.indexing.history_pages import whole_history
    from bot.service.remote import connect

    def issues() -> Iterator[Entry]:
        try:
            yield from whole_history(repo, limit, on_comments)
        except RateLimitedError as error:
            raise ExplainedError(f"{error}. GITHUB_TOKEN raises the quota, and --limit needs less of it.") from None

    repo, _ = connect(name, load_settings())
    if not repo.has_issues:  # an archived repository can still be read
        click.echo(f"dejacrash: skipped {repo.name}: its issues are disabled", err=True)
        raise SystemExit(0)
    custom = Customisation(repo, knowledge)
    for problem in custom.problems:
        click.echo(f"dejacrash: {problem}", err=True)
    return Analyst(custom.knowledge, custom.config), issues()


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
