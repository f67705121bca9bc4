"""The many issues that `scan` and `learn` go through: a file's, or a repository's."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

import click

from bot.cli.inputs import names_repository, read_issues
from bot.cli.options import load_settings
from bot.diagnose.matching.knowledge import Knowledge
from bot.errors import ExplainedError, InputError
from bot.service.scan.analyst import Analyst, Entry, Unreadable
from bot.source.repository import Source
from bot.triage.config import Config

if TYPE_CHECKING:
    from bot.github.repository import Repository

Progress = Callable[[float | None, str], None]

limit_option = click.option(
    "--limit", metavar="N", type=click.IntRange(1, 10**9), help="Only N issues: a file's first, a repository's newest."
)


class Batch:
    def __init__(self, name: str, knowledge: Knowledge, git: Source | None) -> None:
        self._name = name
        self._failure: ExplainedError | None = None
        self._share: float | None = None
        self._has_unreadable = False
        self.repo: Repository | None = None
        config = Config()
        if names_repository(name):
            self.repo, knowledge, config = _open_repository(name, knowledge)
        self.analyst = Analyst(knowledge, config, git)

    def entries(self, limit: int | None, show: Progress) -> Iterator[Entry]:
        """What was read before a file breaks off, or the quota runs out, is still reported."""
        count = 0
        try:
            for count, entry in enumerate(self._read(limit, show), 1):
                show(self._share, f"{count:,} issues")
                yield entry
        except ExplainedError as error:
            if not count:
                raise
            self._failure = error

    def report(self, entry: Unreadable) -> None:
        self._has_unreadable = True
        click.echo(f"dejacrash: {self._name}: {entry.place}: {entry.fault}", err=True)

    def finish(self) -> None:
        """Fails, once the results are printed, if not all was read."""
        if self._failure:
            raise self._failure
        if self._has_unreadable:
            raise SystemExit(InputError.exit_status)

    def _read(self, limit: int | None, show: Progress) -> Iterator[Entry]:
        if self.repo is None:
            yield from islice(read_issues(self._name, lambda share: setattr(self, "_share", share)), limit)
            return
        from bot.github.errors import RateLimitedError
        from bot.service.indexing.history_pages import whole_history

        try:
            yield from whole_history(self.repo, limit, lambda count: show(None, f"{count:,} comments"))
        except RateLimitedError as error:
            raise ExplainedError(f"{error}. GITHUB_TOKEN raises the quota, and --limit needs less of it.") from None


def _open_repository(name: str, knowledge: Knowledge) -> tuple["Repository", Knowledge, Config]:
    from bot.service.customisation import Customisation  # slow to import, and a file needs neither
    from bot.service.remote import connect

    repo, _ = connect(name, load_settings())
    if not repo.has_issues:  # an archived repository can still be read
        click.echo(f"dejacrash: skipped {repo.name}: its issues are disabled", err=True)
        raise SystemExit(0)
    custom = Customisation(repo, knowledge)
    for problem in custom.problems:
        click.echo(f"dejacrash: {problem}", err=True)
    return repo, custom.knowledge, custom.config
