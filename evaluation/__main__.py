"""`python -m evaluation`."""

import statistics
from collections import defaultdict
from pathlib import Path

import click

from bot.cli.options import knowledge_option, load_knowledge
from bot.errors import InputError
from bot.service.scan.analyst import Analyst, Unreadable
from bot.triage.config import Config
from evaluation.cases import read_cases
from evaluation.measures import Score, scores, visible_words


@click.command()
@click.argument("file", type=click.Path(path_type=Path), default=Path(__file__).with_name("labelled.jsonl"))
@knowledge_option
def evaluate(file: Path, knowledge_path: Path | None) -> None:
    """Measure reading and replies on a labelled file of issues, and list every miss. Exits with 1 if there is one."""
    try:
        cases, results = list(read_cases(file)), []
        for result in Analyst(load_knowledge(knowledge_path), Config()).scan(case.issue for case in cases):
            if isinstance(result, Unreadable):
                raise InputError(f"{file}: {result.place}: {result.fault}")
            results.append(result.as_json())
    except InputError as error:
        raise click.UsageError(str(error)) from None
    by_measure = defaultdict[str, list[Score]](list)
    for score in scores(cases, results):
        by_measure[score.measure].append(score)
        if not score.passed:
            click.echo(f"{score.measure}: {score.case}: got {str(score.got)[:200]!r}")
    for measure, rows in by_measure.items():
        passed = sum(score.passed for score in rows)
        click.echo(f"{measure:16}{passed:5} of {len(rows):<5}{passed / len(rows):5.0%}")
    if words := sorted(visible_words(result) for result in results if result["comment"]):
        longest = words[int(0.95 * (len(words) - 1))]
        click.echo(f"{len(words)} replies: a median of {statistics.median(words):g} words, and 95% within {longest}")
    raise SystemExit(not all(score.passed for rows in by_measure.values() for score in rows))


if __name__ == "__main__":
    evaluate()
