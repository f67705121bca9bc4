"""The code that the reporter ran: a commit that they name, their version's tag, or where the trace's lines fit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from bot.source.cites import Cite, match, may_be
from bot.source.evidence import Support
from bot.source.inquiry import Inquiry
from bot.source.model import Origin
from bot.source.naming import named_commits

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


def named_revisions(inquiry: Inquiry) -> list[Revision]:
    """Best first."""
    bases = {commit: inquiry.mainline.base(commit) for commit in named_commits(inquiry)}
    return [Revision(commit, base, base, named=True) for commit, base in bases.items() if base is not None]


def find_revision(inquiry: Inquiry) -> Revision | None:
    """What the trace shows outweighs what the report says: people name one version and paste another's log."""
    named = {revision: _tally(inquiry, revision.commit) for revision in named_revisions(inquiry)}
    best = max(named, key=lambda revision: named[revision][0], default=None)
    fitting, misfits = named[best] if best else (0, 0)
    if best and not misfits:
        return best
    fitted = _fitted(inquiry)
    chosen = fitted if fitted and _tally(inquiry, fitted.commit)[0] > fitting else best
    if chosen and _is_from_later(inquiry, chosen):
        return Revision(inquiry.mainline.shas[inquiry.tip], inquiry.tip, chosen.earliest)
    return chosen


def _is_from_later(inquiry: Inquiry, revision: Revision) -> bool:
    """Whether the line that failed is only in newer code, as when a release picked it onto an older branch."""
    tree = inquiry.files.tree(revision.commit)
    failed = next((cite for cite in inquiry.cites if not cite.machinery and match(cite, tree).certain), None)
    if not failed or cited_line(inquiry, failed, revision.commit, trusted=revision.named):
        return False
    return bool(cited_line(inquiry, failed, inquiry.mainline.shas[inquiry.tip]))


def cited_line(inquiry: Inquiry, cite: Cite, commit: str, *, trusted: bool = False) -> Origin | None:
    """The cited line at that commit, if it bears the report out. Less will do where the commit is `trusted`."""
    found = match(cite, inquiry.files.tree(commit))
    files = {path: inquiry.files.text(commit, path).split("\n") for path in found.paths}
    for path, lines in files.items():
        enough = Support.PLAUSIBLE if trusted and len(files) == 1 and may_be(cite, path, lines) else Support.SHOWN
        if inquiry.evidence.fit(cite, lines) >= enough:
            return Origin(path, cite.line, commit)
    if len(files) == 1 and (found.certain or not cite.is_python or cite.file.endswith(found.paths[0])):
        ((path, lines),) = files.items()
        if number := inquiry.evidence.moved_to(cite, lines):
            return Origin(path, number, commit)
    return None


def is_pinned(inquiry: Inquiry, cite: Cite, revision: Revision | None) -> bool:
    """Whether the cited file's lines are known to be numbered as the reporter's are."""
    if revision and revision.named:
        return True
    first, last = (revision.earliest, revision.position) if revision else (-1, inquiry.tip)
    commit = inquiry.mainline.shas[last]
    paths = match(cite, inquiry.files.tree(commit)).paths
    if cite.is_python or len(paths) != 1:
        return False
    lines = inquiry.files.text(commit, paths[0]).split("\n")
    if any(each.file == cite.file and inquiry.evidence.fit(each, lines) is Support.SHOWN for each in inquiry.cites):
        return True
    return not any(change.old for change in inquiry.files.changes(paths[0], first, last))


def _tally(inquiry: Inquiry, commit: str) -> tuple[int, int]:
    """How many of the cited lines fit there, and how many in the repository's files do not."""
    tree = inquiry.files.tree(commit)
    matches = {cite: found for cite in inquiry.cites if (found := match(cite, tree)).paths}
    texts = inquiry.files.blobs({tree.blobs[path] for found in matches.values() for path in found.paths})
    lines = {blob: text.split("\n") for blob, text in texts.items()}
    fits = [
        (
            max(inquiry.evidence.fit(cite, lines[tree.blobs[path]]) for path in found.paths),
            found.certain or not cite.callee,
        )
        for cite, found in matches.items()
    ]
    return sum(fit is Support.SHOWN for fit, _ in fits), sum(fit is Support.NONE and counts for fit, counts in fits)


def _fitted(inquiry: Inquiry) -> Revision | None:
    """The newest position at which the most lines fit."""
    steps: Counter[int] = Counter()
    for path, cites in islice(_cited_files(inquiry).items(), MAX_FILES):
        for first, last, fitting in _fitting_spans(inquiry, path, cites, INNERMOST if not steps else 1):
            steps.update({first: fitting, last + 1: -fitting})
    total, best, found = 0, 0, None
    edges = sorted(position for position, step in steps.items() if step)
    for first, end in pairwise(edges):
        total += steps[first]
        if total and total >= best:
            best, found = total, (first, end - 1)
    return Revision(inquiry.mainline.shas[found[1]], found[1], found[0]) if found else None


def _cited_files(inquiry: Inquiry) -> dict[str, list[Cite]]:
    """Those that are certainly the repository's come first."""
    positions = sorted({max(0, inquiry.tip - back) for back in LOOK_BACK}, reverse=True)
    found = []
    for order, cite in enumerate(each for each in inquiry.cites if not each.machinery):
        matches = [match(cite, inquiry.files.tree(inquiry.mainline.shas[position])) for position in positions]
        certain = [each for each in matches if each.certain]
        found += [(not certain, order, path, cite) for each in certain or matches for path in each.paths]
    files: dict[str, list[Cite]] = {}
    for _, _, path, cite in sorted(dict.fromkeys(found), key=lambda each: each[:2]):
        files.setdefault(path, []).append(cite)
    return files


def _fitting_spans(inquiry: Inquiry, path: str, cites: Sequence[Cite], weight: int) -> Iterator[tuple[int, int, int]]:
    """For each version of the file, newest first: its first and last position, and how many lines fit.

    The first of the lines counts `weight` times.
    """
    floor = max(-1, inquiry.tip - REACH)
    changes = list(islice(inquiry.files.changes(path, floor, inquiry.tip), MAX_VERSIONS))
    versions = [(change.position, change.new) for change in changes]
    if len(changes) < MAX_VERSIONS and floor >= 0:  # the file as it was before the stretch that is searched
        blobs = inquiry.files.tree(inquiry.mainline.shas[inquiry.tip]).blobs
        versions.append((floor, changes[-1].old if changes else blobs.get(path, "")))
    inquiry.files.prefetch(blob for _, blob in versions)
    last, was_whole = inquiry.tip, False
    for start in range(0, len(versions), BATCH):
        texts = inquiry.files.blobs([blob for _, blob in versions[start : start + BATCH]])
        for first, blob in versions[start : start + BATCH]:
            lines = texts[blob].split("\n", max(cite.line for cite in cites) + 20)
            fits = [inquiry.evidence.fit(cite, lines) is Support.SHOWN for cite in cites]
            if was_whole and not all(fits):
                return
            yield first, last, weight * fits[0] + sum(fits[1:])
            last, was_whole = first - 1, all(fits)
