"""The line that raised the crash. Better none than one that the report does not bear out."""

from bot.source.cites import Cite, match
from bot.source.code import line_at
from bot.source.inquiry import Inquiry
from bot.source.literals import find_literal
from bot.source.model import Origin
from bot.source.revision import Revision, cited_line, is_pinned
from bot.text.pattern import Pattern

LOOK_BACK = 400  # commits: where else a message is sought when the version is unknown

_RERAISES = Pattern(r"\s*(?:raise(?: [a-z_][\w.]*)?(?: from \w+)?|throw;?)\s*")


def find_origin(inquiry: Inquiry, revision: Revision | None) -> Origin | None:
    """The innermost cited line of this repository that is not machinery, else the message's literal."""
    commit = revision.commit if revision else inquiry.mainline.shas[inquiry.tip]
    for cite in inquiry.cites:
        if cite.machinery:
            continue
        if origin := cited_line(inquiry, cite, commit, trusted=is_pinned(inquiry, cite, revision)):
            if not _RERAISES.fullmatch(_code(inquiry, origin)):
                return origin
        elif cite.function and _is_ours(inquiry, cite, commit):
            break  # its callers did not raise the error
    if _raised_elsewhere(inquiry, commit):
        return None
    if revision or inquiry.tip < LOOK_BACK:
        return find_literal(inquiry, commit)
    return find_literal(inquiry, commit) or find_literal(inquiry, inquiry.mainline.shas[inquiry.tip - LOOK_BACK])


def _is_ours(inquiry: Inquiry, cite: Cite, commit: str) -> bool:
    found = match(cite, inquiry.files.tree(commit))
    return found.certain and not _RERAISES.fullmatch(_code(inquiry, Origin(found.paths[0], cite.line, commit)))


def _code(inquiry: Inquiry, origin: Origin) -> str:
    return line_at(inquiry.files.text(origin.commit, origin.path).split("\n"), origin.line)


def _raised_elsewhere(inquiry: Inquiry, commit: str) -> bool:
    """Projects copy each other's code, messages included. A client's error class carries a server's message, though."""
    innermost = next((cite for cite in inquiry.cites if not cite.machinery), None)
    if not innermost or match(innermost, inquiry.files.tree(commit)).paths:
        return False
    return not innermost.is_python or ("." not in inquiry.crash.type and "-packages/" in innermost.file)
