"""Words the rule for one recurring crash, from its outcome."""

from bot.diagnose.matching.knowledge import Knowledge
from bot.history.outcomes import Fix
from bot.history.twins import commit_of
from bot.service.learning.archive import Archive
from bot.service.learning.quotation import quotable
from bot.service.learning.recurring import Learnable
from bot.source.releases import version_of
from bot.source.repository import Source
from bot.text.links import issue_link, without_backlink
from bot.triage.learning.lesson import CannotLearnError, Lesson, learn_rule

_REPORTS_TRIED = 3


def draft_for(crash: Learnable, archive: Archive, knowledge: Knowledge, source: Source | None) -> Lesson:
    """Raises CannotLearnError."""
    solved = crash.solved
    url = solved.url or (f"https://github.com/{crash.repo}/issues/{solved.number}" if crash.repo else "")
    if fix := solved.outcome.fix:
        # An answer beside a fix mostly announces it, and `fixed_in` says that better.
        fixed_in, changes = _fixed_in(fix, url.rpartition("/issues/")[0], source)
        workaround, sources = "", [url, *changes]
    else:
        answer_url = (solved.outcome.answer and solved.outcome.answer.url) or url
        fixed_in, workaround, sources = "", _advice(crash, archive, answer_url), [answer_url]
    reports = sorted(crash.reports, key=lambda each: each.number != solved.number)[:_REPORTS_TRIED]
    fault = CannotLearnError()
    for report in filter(None, (archive.get(crash.repo, each.number).report for each in reports)):
        try:
            return learn_rule(
                report,
                knowledge,
                workaround,
                list(filter(None, sources)),
                repo=crash.repo,
                fixed_in=fixed_in,
                title=f"the same problem as in {issue_link(solved.number, url)}",
            )
        except CannotLearnError as error:
            fault = error
    raise fault


def _fixed_in(fix: Fix, repo_url: str, source: Source | None) -> tuple[str, list[str]]:
    """The release, or the pull request while there is none; and the change's URL."""
    pull, tag = fix.pull, fix.release
    if source and (commit := commit_of(fix, source)):
        if source.was_reverted(commit):
            raise CannotLearnError("its fix was reverted")
        release = source.release_of(commit.sha)
        pull, tag = pull or commit.pull, release.tag if release else tag
    change = f"pull/{pull}" if pull else f"commit/{fix.commit}" if fix.commit else ""
    urls = [f"{repo_url}/{change}"] if repo_url and change else []
    if tag and (version := version_of(tag)):
        return tag if version.epoch else str(version), urls  # only a build number has an epoch
    if pull and urls:
        return urls[0], urls
    raise CannotLearnError("its fix has neither a known release nor a pull request's URL")


def _advice(crash: Learnable, archive: Archive, url: str) -> str:
    answer, number = crash.solved.outcome.answer, crash.solved.number
    if answer and answer.by_member and (quoted := quotable(archive.get(crash.repo, number).answer)):
        return f"A maintainer answered there:\n\n{quoted}"
    return f"See [how it was solved there]({without_backlink(url)})." if url else "See how it was solved there."
