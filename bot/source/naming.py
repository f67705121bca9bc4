"""What a report calls this repository, and which of its revisions it says it ran."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.report.reading import Report
from bot.report.runtimes import runtimes_in_use
from bot.report.versions.finding import find_commits, find_versions
from bot.report.versions.numbers import COMMIT, VERSION
from bot.report.versions.statements import DOUBT
from bot.source.cites import cites_of, match
from bot.source.files import Tree
from bot.source.inquiry import Inquiry
from bot.text.pattern import Pattern, escape

MAX_NAMED = 4
MAX_PROJECT_NAMES = 8
MAX_MENTIONS = 20

_PACKAGE = Pattern(r"(?:src/|python/)?(?P<name>\w+)/__init__\.py")
_NOT_A_NAME = {"src", "python", "test", "tests", "build", "tools", "scripts", "examples", "benchmarks", "utils"}
# A label or a verb, with no other name between it and the number. `pip show` prints a name on the line before.
_IN_PASSING = (
    r"(?m)^(?P<listed>name: .*\n)?(?P<before>[#*\- ]*(?:version|release|tag|build)\b"
    r"|.*\b(?:on|at|use|using|running|main|master|rev-parse head|{project})\b(?: (?:version|release|build|commit))?)"
    rf"[\s*:`(@]{{1,8}}(?P<name>v?{VERSION}|b\d{{3,8}}|{COMMIT})\b(?P<after>.*)"
)
_NOT_THE_BUILD = Pattern(r"\b(?:introduc|caus|start|began|bisect|revert|since|look|base[ds]|nightly|will|would)")


def project_name(report: Report, names: Sequence[str], tree: Tree) -> str:
    """The name under which reports give this repository's version, and not that of something it depends on."""
    if tracked := [runtime for name in names for runtime in runtimes_in_use(None, repo=name)]:
        return tracked[0]
    packages = (found["name"] for path in tree.by_name.get("__init__.py", ()) if (found := _PACKAGE.fullmatch(path)))
    guesses = [name.lower() for name in (*_folders_around(report, tree), *packages) if name not in _NOT_A_NAME]
    candidates = list(dict.fromkeys([*names, *guesses]))[:MAX_PROJECT_NAMES]
    text = report.text.lower()
    mentioned = [name for name in candidates if name in text]
    versioned = (name for name in mentioned if name in find_versions(report.text, None, [name]))
    return next(versioned, next(iter(mentioned or candidates), ""))


def _folders_around(report: Report, tree: Tree) -> Iterator[str]:
    """The installed package or the checkout in which the trace shows a file of ours."""
    for cite in cites_of(report):
        if (found := match(cite, tree)).certain:
            around = cite.file.removesuffix(found.paths[0]).split("/")[-2:-1]
            yield from [cite.package] if cite.package else around


def named_commits(inquiry: Inquiry) -> list[str]:
    """Best first."""
    text = inquiry.report.text if not inquiry.report.borrowed else ""
    versions = find_versions(text, inquiry.project, [inquiry.project]).get(inquiry.project, ())
    names = [*find_commits(text, inquiry.project)[:MAX_NAMED], *versions[:MAX_NAMED]]
    commits = list(dict.fromkeys(filter(None, map(inquiry.commit_named, names))))
    return commits if commits or versions else _named_in_passing(inquiry, text.lower().replace("\r", ""))


def _named_in_passing(inquiry: Inquiry, text: str) -> list[str]:
    """A bare number may be anything's. It is ours if we have such a tag or commit, and only one is named."""
    pattern = Pattern(_IN_PASSING.replace("{project}", escape(inquiry.project or "main")))
    lines = ((each, f"{each['before']} {each['after']}") for each in islice(pattern.find_all(text), MAX_MENTIONS))
    names = {
        each["name"]
        for each, line in lines
        if not (each["listed"] or DOUBT.search(line) or _NOT_THE_BUILD.search(line))
    }
    commits = set(filter(None, map(inquiry.commit_named, names)))
    return list(commits) if len(commits) == 1 else []
