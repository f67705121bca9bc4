"""Carries out writes. Each may be repeated after a failure, as the caller reads the thread again first."""

import base64
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import quote

from bot.github.errors import GoneError, MovedError, RefusedError
from bot.github.payloads import login_of, parse_comment
from bot.github.repository import Repository
from bot.report.thread import Comment
from bot.triage import writes

_ALREADY_EXISTS = 422


def post_comment(repo: Repository, number: int, body: str) -> Comment:
    return parse_comment(repo.send("POST", f"issues/{number}/comments", {"body": body}))


def apply_write(repo: Repository, number: int, write: writes.Call) -> bool:
    """False where a person has removed its subject meanwhile. Raises MovedError."""
    try:
        _send(repo, f"issues/{number}", write)
    except MovedError:
        raise
    except GoneError:
        return False
    return True


def _send(repo: Repository, issue: str, write: writes.Call) -> None:
    match write:
        case writes.EditComment(comment_id, body):
            repo.send("PATCH", f"issues/comments/{comment_id}", {"body": body})
        case writes.DeleteComment(comment_id):
            repo.send("DELETE", f"issues/comments/{comment_id}")
        case writes.CreateLabel(name, color, description):
            _create(repo, "labels", {"name": name, "color": color, "description": description})
        case writes.AddLabels(names):
            repo.send("POST", f"{issue}/labels", {"labels": list(names)})
        case writes.RemoveLabel(name):
            repo.send("DELETE", f"{issue}/labels/{quote(name, safe='')}")
        case writes.React(content, comment_id):
            subject = f"issues/comments/{comment_id}" if comment_id else issue
            repo.send("POST", f"{subject}/reactions", {"content": content})
        case writes.RemoveReaction(reaction_id):
            repo.send("DELETE", f"{issue}/reactions/{reaction_id}")
        case writes.Assign(logins):
            _assign(repo, issue, logins)
        case writes.CloseAsDuplicate(issue_id):
            repo.send("PATCH", issue, {"state": "closed", "state_reason": "duplicate", "duplicate_issue_id": issue_id})


def _assign(repo: Repository, issue: str, logins: Sequence[str]) -> None:
    """GitHub leaves out, without a word, those who cannot be assigned."""
    after = repo.send("POST", f"{issue}/assignees", {"assignees": list(logins)}) or {}
    assigned = {(login_of(each) or "").casefold() for each in after.get("assignees") or ()}
    if left_out := [login for login in logins if login.casefold() not in assigned]:
        raise RefusedError(f"GitHub left out {', '.join(left_out)}, who may have no access to the repository")


def propose_file(repo: Repository, proposal: writes.OpenPullRequest) -> int:
    """Returns the pull request's number. A second call finds what the first one left; a refusal leaves nothing."""
    branch, owner = proposal.branch, repo.name.partition("/")[0]
    for pull in repo.transport.get(f"{repo.path}/pulls", head=f"{owner}:{branch}", state="all"):
        if pull["head"]["ref"] == branch:
            return int(pull["number"])
    base = repo.transport.get(f"{repo.path}/git/ref/heads/{quote(repo.default_branch)}")
    _create(repo, "git/refs", {"ref": f"refs/heads/{branch}", "sha": base["object"]["sha"]})
    try:
        _commit(repo, proposal)
        pull = {"title": proposal.title, "body": proposal.body, "head": branch, "base": repo.default_branch}
        return int(repo.send("POST", "pulls", pull)["number"])
    except RefusedError:
        with suppress(RefusedError):
            repo.send("DELETE", f"git/refs/heads/{branch}")
        raise


def _commit(repo: Repository, proposal: writes.OpenPullRequest) -> None:
    path, content, existing = f"contents/{proposal.path}", proposal.content.encode(), {}
    with suppress(GoneError):
        existing = repo.transport.get(f"{repo.path}/{path}", ref=proposal.branch)
    if base64.b64decode(existing.get("content", "")) != content:
        commit = {"message": proposal.title, "branch": proposal.branch, "content": base64.b64encode(content).decode()}
        repo.send("PUT", path, commit | ({"sha": existing["sha"]} if existing else {}))


def _create(repo: Repository, collection: str, body: dict[str, str]) -> None:
    try:
        repo.send("POST", collection, body)
    except RefusedError as error:
        if error.status != _ALREADY_EXISTS:
            raise
