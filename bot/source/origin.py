"""The line that raised the crash. Better none than one that the report does not bear out."""

from bot.source.case import Case
from bot.source.cites import Cite, match
from bot.source.code import line_at
from bot.source.literals import find_literal
from bot.source.model import Origin
from bot.source.revision import Revision, cited_line
from bot.text.pattern import Pattern

LOOK_BACK = 400  # commits: where else a message is sought when the version is unknown

_RERAISES = Pattern(r"\s*(?:raise(?: [a-z_][\w.]*)?(?: from \w+)?|throw;?)\s*")


def find_origin(case: Case, revision: Revision | None) -> Origin | None:
    """The innermost cited line of this repository that is not machinery, else the message's literal."""
    commit = revision.commit if revision else case.mainline.shas[case.tip]
    for cite in case.cites:
        if cite.machinery:
            continue
        if origin := cited_line(case, cite, commit, trusted=bool(revision and revision.named)):
            if not _RERAISES.fullmatch(_code(case, origin)):
                return origin
        elif cite.function and _is_ours(case, cite, commit):
            break  # its callers did not raise the error
    if _raised_elsewhere(case, commit):
        return None
    if revision or case.tip < LOOK_BACK:
        return find_literal(case, commit)
    return find_literal(case, commit) or find_literal(case, case.mainline.shas[case.tip - LOOK_BACK])


def _is_ours(case: Case, cite: Cite, commit: str) -> bool:
    found = match(cite, case.files.tree(commit))
    return found.certain and not _RERAISES.fullmatch(_code(case, Origin(found.paths[0], cite.line, commit)))


def _code(case: Case, origin: Origin) -> str:
    return line_at(case.files.text(origin.commit, origin.path).split("\n"), origin.line)


def _raised_elsewhere(case: Case, commit: str) -> bool:
    """Projects copy each other's code, messages included. A client's error class carries a server's message, though."""
    innermost = next((cite for cite in case.cites if not cite.machinery), None)
    if not innermost or match(innermost, case.files.tree(commit)).paths:
        return False
    return not innermost.is_python or ("." not in case.crash.type and "-packages/" in innermost.file)
