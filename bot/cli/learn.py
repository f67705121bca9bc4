"""`dejacrash learn`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from bot.cli.batch import Batch, limit_option
from bot.cli.inputs import parsed
from bot.cli.options import json_option, knowledge_option, load_knowledge, source_option
from bot.cli.terminal import one_line, progress_bar, styled
from bot.service.learning.backtest import BacktestedDraft
from bot.service.learning.folder import DraftFolder
from bot.service.learning.study import Syllabus, study
from bot.source.repository import Source
from bot.triage.config import RULES_PATH

_LISTED = 12


@click.command()
@click.argument("source", metavar="FILE|OWNER/REPO", type=click.Path())
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    help="Save the drafts there. A file that a person changed is left alone.",
)
@json_option
@limit_option
@knowledge_option
@source_option
def learn(
    source: str, out: Path | None, as_json: bool, limit: int | None, knowledge_path: Path | None, git: Source | None
) -> None:
    """Draft a backtested rule for each recurring crash that was fixed or answered. Writes nothing to GitHub.

    FILE and OWNER/REPO are read as by `scan`. Review the drafts as one pull request.

    \b
    Examples:
      GITHUB_TOKEN=$(gh auth token) dejacrash learn OWNER/REPO --source . --out .github/dejacrash
      dejacrash learn issues.jsonl.gz --json
    """
    folder = DraftFolder.open(out) if out else DraftFolder()
    for problem in folder.problems:
        click.echo(f"dejacrash: skipped a rule: {problem}", err=True)
    batch = Batch(source, load_knowledge(knowledge_path), git)
    with progress_bar("Reading") as show:
        syllabus = study(map(parsed, batch.entries(limit, show)), batch.analyst, folder, batch.report, batch.repo)
    files = [folder.save(draft.lesson.draft) for draft in syllabus.drafts]
    for draft, file in zip(syllabus.drafts, files, strict=True):
        click.echo(json.dumps(_as_json(draft, file)) if as_json else "\n".join(_described(draft)) + "\n")
    click.echo("\n".join(_closing(syllabus, out, git)), err=as_json)
    batch.finish()


def _as_json(draft: BacktestedDraft, file: Path | None) -> dict[str, Any]:
    crash = draft.crash
    return {
        "id": draft.lesson.rule.id,
        "repo": crash.repo or None,
        "fingerprint": crash.fingerprint,
        "error": crash.error,
        "issue": crash.solved.number,
        "outcome": crash.solved.outcome.as_json(),
        "matches": draft.same,
        "duplicates": [each.number for each in crash.duplicates],
        "later": draft.later,
        "despite_fix": draft.despite_fix,
        "other_fingerprints": draft.others,
        "file": str(file) if file else None,
        "rule": draft.lesson.draft.yaml,
    }


def _described(draft: BacktestedDraft) -> Iterator[str]:
    crash, rule = draft.crash, draft.lesson.rule
    yield f"{styled(rule.id, bold=True)}  {one_line(crash.error, 100)}"
    says = [f"fixed in {fix}" for fix in rule.fixed_in.values()] or [rule.workaround or ""]
    rows = {
        "from": rule.sources[0] if rule.sources else f"#{crash.solved.number}",
        "says": says[0],
        "matches": _numbers(draft.same),
        "duplicates": _numbers([each.number for each in crash.duplicates if each.number not in draft.same]),
        "backtest": f"would have answered {_counting(len(draft.later), 'later report')} {_numbers(draft.later)}",
        "despite fix": draft.despite_fix and f"{_numbers(draft.despite_fix)}, on a version that has it",
        "also matches": draft.others and f"{_numbers(draft.others)}, with another fingerprint, so check these",
        "replaces": ", ".join(rule.outranks),
    }
    yield from (f"  {name:<14}{one_line(value, 200)}" for name, value in rows.items() if value)


def _closing(syllabus: Syllabus, out: Path | None, git: Source | None) -> Iterator[str]:
    for crash, reason in syllabus.dropped:
        yield f"No draft for {one_line(crash.error, 80)} (#{crash.solved.number}): {one_line(reason, 200)}."
    drafts, read = syllabus.drafts, _counting(syllabus.issues, "issue")
    if not drafts:
        yield f"{read} read, and no rule drafted. That takes an unexplained crash that recurs and has an outcome."
    else:
        later = _counting(sum(len(draft.later) for draft in drafts), "later report")
        yield styled(f"{read} read, {_counting(len(drafts), 'rule')} drafted, for {later}.", bold=True)
        yield f"Saved in {out}. Read each before you merge it." if out else f"`--out {RULES_PATH}` saves them."
    if not git and (not drafts or any(draft.crash.solved.outcome.fix for draft in drafts)):
        yield "`--source DIR` finds more fixes, and their releases, in the project's git history."


def _counting(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _numbers(numbers: Sequence[int]) -> str:
    return " ".join([*(f"#{number}" for number in numbers[:_LISTED]), *["…"] * (len(numbers) > _LISTED)])
