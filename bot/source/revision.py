"""The code that the reporter ran: a commit that they name, their version's tag, or where the trace's lines fit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from bot.report.versions.finding import find_commits, find_versions
from bot.source.case import Case
from bot.source.cites import Cite, match
from bot.source.evidence import Fit
from bot.source.model import Origin

MAX_NAMED = 4
MAX_FILES = 6  # of the trace, whose histories are searched
MAX_VERSIONS = 160  # of each
BATCH = 20
LOOK_BACK = (0, 150, 600, 2000)  # commits, at which to look for a file that has since moved
INNERMOST = 20  # the weight of the line that failed: a release branch mixes the files of several commits
REACH = 10_000  # commits


@dataclass(frozen=True, slots=True)
class Revision:
    commit: str
    position: int  # of the last commit of the default branch that it may contain
    earliest: int  # of the last that it must contain
    named: bool = False


def named_revisions(case: Case) -> list[Revision]:
    """Best first."""
    text = case.report.text if not case.report.borrowed else ""
    versions = find_versions(text, case.project, [case.project]).get(case.project, ())
    names = [*find_commits(text, case.project)[:MAX_NAMED], *versions[:MAX_NAMED]]
    commits = dict.fromkeys(filter(None, map(case.commit_named, names)))
    bases = {commit: case.mainline.base(commit) for commit in commits}
    return [Revision(commit, base, base, named=True) for commit, base in bases.items() if base is not None]


def find_revision(case: Case) -> Revision | None:
    """What the trace shows outweighs what the report says: people name one version and paste another's log."""
    named = {revision: _tally(case, revision.commit) for revision in named_revisions(case)}
    best = max(named, key=lambda revision: named[revision][0], default=None)
    fitting, misfits = named[best] if best else (0, 0)
    if best and not misfits:
        return best
    fitted = _fitted(case)
    chosen = fitted if fitted and _tally(case, fitted.commit)[0] > fitting else best
    if chosen and _is_from_later(case, chosen):
        return Revision(case.mainline.shas[case.tip], case.tip, chosen.earliest)
    return chosen


def _is_from_later(case: Case, revision: Revision) -> bool:
    """Whether the line that failed is only in newer code, as when a release picked it onto an older branch."""
    tree = case.files.tree(revision.commit)
    failed = next((cite for cite in case.cites if not cite.machinery and match(cite, tree).certain), None)
    if not failed or cited_line(case, failed, revision.commit, trusted=revision.named):
        return False
    return bool(cited_line(case, failed, case.mainline.shas[case.tip]))


def cited_line(case: Case, cite: Cite, commit: str, *, trusted: bool = False) -> Origin | None:
    """The cited line at that commit, if it bears the report out. Less will do where the commit is `trusted`."""
    found = match(cite, case.files.tree(commit))
    files = {path: case.files.text(commit, path).split("\n") for path in found.paths}
    enough = Fit.PLAUSIBLE if trusted and len(files) == 1 else Fit.SHOWN
    for path, lines in files.items():
        if case.evidence.fit(cite, lines) >= enough:
            return Origin(path, cite.line, commit)
    if len(files) == 1 and (found.certain or not cite.is_python or cite.file.endswith(found.paths[0])):
        ((path, lines),) = files.items()
        if number := case.evidence.moved_to(cite, lines):
            return Origin(path, number, commit)
    return None


def _tally(case: Case, commit: str) -> tuple[int, int]:
    """How many of the cited lines fit there, and how many in the repository's files do not."""
    tree = case.files.tree(commit)
    matches = {cite: found for cite in case.cites if (found := match(cite, tree)).paths}
    texts = case.files.blobs({tree.blobs[path] for found in matches.values() for path in found.paths})
    lines = {blob: text.split("\n") for blob, text in texts.items()}
    fits = [
        (
            max(case.evidence.fit(cite, lines[tree.blobs[path]]) for path in found.paths),
            found.certain or not cite.callee,
        )
        for cite, found in matches.items()
    ]
    return sum(fit is Fit.SHOWN for fit, _ in fits), sum(fit is Fit.NONE and counts for fit, counts in fits)


def _fitted(case: Case) -> Revision | None:
    """The newest position at which the most lines fit."""
    steps: Counter[int] = Counter()
    for path, cites in islice(_cited_files(case).items(), MAX_FILES):
        for first, last, fitting in _fitting_spans(case, path, cites, INNERMOST if not steps else 1):
            steps.update({first: fitting, last + 1: -fitting})
    total, best, found = 0, 0, None
    edges = sorted(position for position, step in steps.items() if step)
    for first, end in pairwise(edges):
        total += steps[first]
        if total and total >= best:
            best, found = total, (first, end - 1)
    return Revision(case.mainline.shas[found[1]], found[1], found[0]) if found else None


def _cited_files(case: Case) -> dict[str, list[Cite]]:
    """Those that are certainly the repository's come first."""
    positions = sorted({max(0, case.tip - back) for back in LOOK_BACK}, reverse=True)
    found = []
    for order, cite in enumerate(each for each in case.cites if not each.machinery):
        matches = [match(cite, case.files.tree(case.mainline.shas[position])) for position in positions]
        certain = [each for each in matches if each.certain]
        found += [(not certain, order, path, cite) for each in certain or matches for path in each.paths]
    files: dict[str, list[Cite]] = {}
    for _, _, path, cite in sorted(dict.fromkeys(found), key=lambda each: each[:2]):
        files.setdefault(path, []).append(cite)
    return files


def _fitting_spans(case: Case, path: str, cites: Sequence[Cite], weight: int) -> Iterator[tuple[int, int, int]]:
    """For each version of the file, newest first: its first and last position, and how many lines fit.

    The first of the lines counts `weight` times.
    """
    floor = max(-1, case.tip - REACH)
    changes = list(islice(case.files.changes(path, floor, case.tip), MAX_VERSIONS))
    versions = [(change.position, change.new) for change in changes]
    if len(changes) < MAX_VERSIONS and floor >= 0:  # the file as it was before the stretch that is searched
        blobs = case.files.tree(case.mainline.shas[case.tip]).blobs
        versions.append((floor, changes[-1].old if changes else blobs.get(path, "")))
    case.files.prefetch(blob for _, blob in versions)
    last, was_whole = case.tip, False
    for start in range(0, len(versions), BATCH):
        texts = case.files.blobs([blob for _, blob in versions[start : start + BATCH]])
        for first, blob in versions[start : start + BATCH]:
            lines = texts[blob].split("\n", max(cite.line for cite in cites) + 20)
            fits = [case.evidence.fit(cite, lines) is Fit.SHOWN for cite in cites]
            if was_whole and not all(fits):
                return
            yield first, last, weight * fits[0] + sum(fits[1:])
            last, was_whole = first - 1, all(fits)
