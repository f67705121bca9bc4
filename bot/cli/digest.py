"""`dejacrash digest`."""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path

import click

from bot.cli.inputs import names_repository, parsed, read_issues
from bot.cli.options import json_option, knowledge_option, load_knowledge, load_settings, source_option
from bot.cli.terminal import progress_bar
from bot.diagnose.matching.knowledge import Knowledge
from bot.digest.as_json import digest_as_json
from bot.digest.compiling import Compiler, Digest
from bot.digest.period import Period, week_of
from bot.digest.wording import digest_body
from bot.errors import ExplainedError, InputError
from bot.report.markers import without_marker
from bot.service.digest.from_file import IssueFile, replay_digest
from bot.source.repository import Source
from bot.triage.config import Config

_PLACES_NAMED = 20
_EARLIEST_YEAR = 2000


@click.command()
@click.argument("source", metavar="FILE|OWNER/REPO", type=click.Path())
@click.option("--repo", metavar="OWNER/REPO", help="The repository to pick from a file that holds several.")
@click.option(
    "--until",
    metavar="DATE",
    type=click.DateTime(["%Y-%m-%d"]),
    help="End at the midnight UTC that starts this day (YYYY-MM-DD). By default, now.",
)
@click.option("--days", default=7, show_default=True, type=click.IntRange(1, 36500), help="How many days to cover.")
@click.option("--post", is_flag=True, help="Open it as an issue, unless this week has its digest.")
@json_option
@knowledge_option
@source_option
def digest(
    source: str,
    repo: str | None,
    until: datetime | None,
    days: int,
    post: bool,
    as_json: bool,
    knowledge_path: Path | None,
    git: Source | None,
) -> None:
    """Print or post the week's crash reports that need a maintainer.

    FILE is a file of issues, as for `scan`. For OWNER/REPO, the index in DATABASE_URL is brought up to date first.

    \b
    Examples:
      dejacrash digest issues.json --until 2025-06-09 --source .
      GITHUB_TOKEN=$(gh auth token) dejacrash digest OWNER/REPO --post
    """
    if until and until.year < _EARLIEST_YEAR:
        raise InputError(f"--until must be a date from {_EARLIEST_YEAR} on")
    period = Period.before(until.replace(tzinfo=UTC) if until else datetime.now(UTC), timedelta(days=days))
    knowledge = load_knowledge(knowledge_path)
    if names_repository(source):
        if repo and repo.lower() != source.lower():
            raise InputError(f"--repo picks a repository from a file, and {source} is not one")
        _from_repository(source, period, knowledge, git, post=post, as_json=as_json)
    elif post:
        raise InputError("--post needs a repository (OWNER/REPO), not a file")
    else:
        _from_file(source, IssueFile(repo), period, knowledge, git, as_json=as_json)


def _from_file(
    source: str, file: IssueFile, period: Period, knowledge: Knowledge, git: Source | None, *, as_json: bool
) -> None:
    with progress_bar("Reading") as show:
        entries = read_issues(source, lambda share: show(share, ""))
        placed = ((getattr(entry, "place", ""), parsed(entry)) for entry in entries)
        result = replay_digest(file.records(placed, period.end), period, Compiler(knowledge), git)
    for each in file.unreadable:
        _say(f"{source}: {each.place}: {each.fault}")
    for lack, places in (("no date (`created_at` or `createdAt`)", file.undated), ("no `number`", file.unnumbered)):
        if places:
            more = f" and {len(places) - _PLACES_NAMED:,} more" if len(places) > _PLACES_NAMED else ""
            _say(f"{source}: left out for having {lack}: {', '.join(places[:_PLACES_NAMED])}{more}")
    _print(result, Config(), as_json=as_json)
    if file.newest and file.newest < period.start:
        _say(f"the newest issue in the file is from {file.newest:%Y-%m-%d}; --until picks an earlier week")
    if file.unreadable:
        raise SystemExit(InputError.exit_status)


def _from_repository(
    name: str, period: Period, knowledge: Knowledge, git: Source | None, *, post: bool, as_json: bool
) -> None:
    from bot.cli.backfill import update_index
    from bot.service.digest.posting import PostingStatus, post_digest, read_digest
    from bot.service.indexing.backfill import QuotaReservedError
    from bot.service.workspace import open_workspace

    space = open_workspace(name, load_settings())
    space.custom.base = knowledge
    if reason := space.repo.reason_to_skip:
        _say(f"skipped {space.repo.name}: {reason}")
        if as_json:
            click.echo(json.dumps(digest_as_json(None, None)))
        return
    for problem in space.custom.problems:
        _say(str(problem))
    try:
        update_index(space)
    except QuotaReservedError as error:
        _say(f"not all earlier issues were read: {error}")
    result = read_digest(space, period, git)
    posting = post_digest(space, result) if post else None
    _print(result, space.custom.config, as_json=as_json)
    if posting and posting.status is PostingStatus.BROKEN_CONFIG:
        raise ExplainedError(str(posting))
    if posting and posting.status is not PostingStatus.EMPTY:
        _say(str(posting))


def _print(result: Digest, config: Config, *, as_json: bool) -> None:
    body = digest_body(result, week_of(result.period.end, config.digest.day))
    if as_json:
        click.echo(json.dumps(digest_as_json(result, body)))
    elif body:
        click.echo(without_marker(body))
    if body is None:
        known = "every crash got its answer" if result.reports() else "no crash reports"
        _say(f"nothing to report for {result.period}: {known}")


def _say(text: str) -> None:
    click.echo(f"dejacrash: {text}", err=True)
