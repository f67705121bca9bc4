"""`dejacrash rules`: tools for the authors of rules."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import click

from bot.cli.inputs import parsed, read_issues, read_one_issue
from bot.cli.options import json_option, knowledge_option, load_knowledge, read_rule_files
from bot.cli.terminal import one_line, progress_bar, styled
from bot.diagnose.authoring.check import check_rules
from bot.diagnose.builtin import builtin_directory, builtin_knowledge
from bot.diagnose.matching.conditions import Subject
from bot.diagnose.matching.knowledge import Knowledge, match_rule
from bot.diagnose.rules.json_schema import json_schema
from bot.diagnose.rules.loader import RULE_SUFFIXES, load_rules, status_rules
from bot.diagnose.rules.rule import Rule
from bot.diagnose.rules.schema import did_you_mean
from bot.errors import ExplainedError, InputError
from bot.report.reading import read_thread
from bot.report.runtimes import runtime_id
from bot.service.scan.analyst import Unreadable
from bot.source.git import Git, GitError
from bot.source.verification import Presence, Verified, runtime_of, verify_rules
from bot.triage.config import Config
from bot.triage.learning.lesson import CannotLearnError, learn_rule


@click.group()
def rules() -> None:
    """List, check, draft, try out and verify rules.

    \b
    Examples:
      dejacrash rules draft crash.log > .github/dejacrash/my-rule.yml
      dejacrash rules check .github/dejacrash
      dejacrash rules backtest .github/dejacrash/my-rule.yml issues.json
    """


@rules.command("list")
@json_option
@knowledge_option
def list_rules(as_json: bool, knowledge_path: Path | None) -> None:
    """List the rules."""
    known = sorted(load_knowledge(knowledge_path).rules.values(), key=lambda rule: (rule.runtime, rule.id))
    if as_json:
        keys = {"id", "title", "runtime", "certainty", "fixed_in", "reproduced_on", "labels", "sources"}
        click.echo(json.dumps([rule.model_dump(mode="json", include=keys) for rule in known]))
        return
    width = max(len(rule.id) for rule in known)
    for rule in known:
        click.echo(f"{styled(rule.id.ljust(width), bold=True)}  {rule.certainty:<9}  {rule.title}")


@rules.command()
@click.argument("path", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
def check(path: Path | None) -> None:
    """Check rule files: the schema, that examples match and counterexamples don't, and that no rule takes another's.

    DIR is a folder or one file, whose rules are checked together with the built-in ones. By default, the built-in
    rules are checked.
    """
    files = read_rule_files(path or builtin_directory())
    if not files:
        raise InputError(f"there is no {' or '.join(RULE_SUFFIXES)} file in {path}")
    is_builtin = path is None or path.resolve() == builtin_directory()
    base = Knowledge() if is_builtin else builtin_knowledge()
    loaded = load_rules(files, base.rules)
    problems = check_rules(loaded, base)
    checked = loaded.rules
    if is_builtin:
        decoded = status_rules()
        problems += check_rules(decoded, base)  # apart from the rules above, which may take their crashes
        checked += decoded.rules
    for problem in problems:
        click.echo(str(problem))
    if problems:
        raise ExplainedError(f"{len({problem.file for problem in problems})} of {len(files)} rule files failed")
    examples = sum(len(rule.examples) for rule in checked)
    counterexamples = sum(len(rule.counterexamples) for rule in checked)
    click.echo(f"Passed. Rules: {len(checked)}, examples: {examples}, counterexamples: {counterexamples}.")


@rules.command()
@click.argument("source", metavar="FILE", type=click.Path())
def draft(source: str) -> None:
    """Print a rule for the crash in a log or an issue, to be edited and saved."""
    report = read_thread(read_one_issue(source))
    try:
        lesson = learn_rule(report, builtin_knowledge(), "Replace this with what the reporter should do.")
    except CannotLearnError as error:
        raise ExplainedError(f"cannot draft a rule from {source}: {error}") from None
    click.echo(lesson.draft.yaml, nl=False)


@rules.command()
@click.argument("rule_name", metavar="RULE", type=click.Path())
@click.argument("source", metavar="ISSUES", type=click.Path())
@json_option
def backtest(rule_name: str, source: str, as_json: bool) -> None:
    """List the issues that a rule would match. RULE is a rule file or a built-in rule's id."""
    rule = _find_rule(rule_name)
    knowledge = builtin_knowledge().extended([rule])
    counts = Counter[str]()
    with progress_bar("Reading") as show:
        for entry in map(parsed, read_issues(source, lambda share: show(share, f"{counts['read']} issues"))):
            if isinstance(entry, Unreadable):
                counts["unreadable"] += 1
                click.echo(f"dejacrash: {source}: {entry.place}: {entry.fault}", err=True)
                continue
            counts["read"] += 1
            report = read_thread(entry)
            subjects = (Subject.of(report, crash) for crash in report.crashes)
            if subject := next((each for each in subjects if match_rule(rule, each)), None):
                counts["matched"] += 1
                winner = knowledge.matches(subject)[0].rule.id
                hit = {"repo": entry.repo or None, "number": entry.number, "title": entry.title, "winner": winner}
                loses = "" if winner == rule.id else f"  (loses to {winner})"
                crash = one_line(subject.crash.headline, 100)
                text = f"{one_line(entry.repo, 80)}#{entry.number}  {one_line(entry.title, 80)}{loses}\n    {crash}"
                print(json.dumps({**hit, "message": subject.crash.headline}) if as_json else text)
    click.echo(f"{rule.id} matches {counts['matched']} of {counts['read']} issues.", err=as_json)
    if counts["unreadable"]:
        raise InputError(f"{counts['unreadable']} entries of {source} could not be read")


@rules.command()
@click.option(
    "--source",
    "folder",
    metavar="DIR",
    required=True,
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    help="The runtime's git repository, bare or not.",
)
@click.option("--runtime", metavar="NAME", help="Whose rules to verify. By default, from the repository's name.")
@json_option
@knowledge_option
def verify(folder: Path, runtime: str | None, as_json: bool, knowledge_path: Path | None) -> None:
    """List the rules whose error text is no longer in a runtime's code.

    It fails if one of them has no `fixed_in`.
    """
    knowledge = load_knowledge(knowledge_path)
    written = [rule for rule in knowledge.rules.values() if not knowledge.is_last_resort(rule.id)]
    git, known = Git(folder.resolve()), sorted({rule.runtime for rule in written})
    try:
        name = runtime or runtime_of(git)
        if not name:
            raise InputError(f"cannot tell whose code {folder} is; give --runtime, one of {', '.join(known)}")
        chosen = [rule for rule in written if runtime_id(rule.runtime) == runtime_id(name)]
        if not chosen:
            raise InputError(f"there are no rules for `{name}`{did_you_mean(name, known)}")
        verified = verify_rules(sorted(chosen, key=lambda rule: rule.id), git)
    except GitError as error:
        raise InputError(f"{folder} cannot be the source: {error}.") from None
    click.echo(json.dumps([asdict(each) for each in verified]) if as_json else _listed(verified))
    if stale := sum(each.state is Presence.GONE and not each.fixed for each in verified):
        raise ExplainedError(f"{stale} of {len(verified)} rules look for text that is gone, and have no `fixed_in`")


def _listed(verified: list[Verified]) -> str:
    lines = []
    for each in verified:
        if each.state is Presence.GONE:
            note = "; it has `fixed_in`" if each.fixed else ""
            lines.append(f'gone         {each.id}: "{each.text}" was in {each.path} at {each.commit[:10]}{note}')
    for each in verified:
        if each.state is Presence.UNKNOWN:
            why = f'"{each.text}" was not found in any revision read' if each.text else "no error text to look for"
            lines.append(f"cannot tell  {each.id}: {why}")
    counts = Counter(each.state for each in verified)
    total = (
        f"Present: {counts[Presence.PRESENT]}, gone: {counts[Presence.GONE]}, cannot tell: {counts[Presence.UNKNOWN]}."
    )
    return "\n".join([*lines, total])


@rules.command()
@click.argument("kind", type=click.Choice(["rule", "config"]), default="rule")
def schema(kind: str) -> None:
    """Print the JSON Schema of a rule file or of the config, for editors."""
    click.echo(json.dumps(json_schema(Rule if kind == "rule" else Config), indent=2))


def _find_rule(name: str) -> Rule:
    builtin = builtin_knowledge().rules
    if name in builtin:
        return builtin[name]
    if not Path(name).is_file():
        raise InputError(f"{name} is neither a file nor a built-in rule{did_you_mean(name, builtin)}")
    loaded = load_rules(read_rule_files(Path(name)), builtin)
    if loaded.problems:
        raise InputError("\n".join(map(str, loaded.problems)))
    return loaded.rules[0]
