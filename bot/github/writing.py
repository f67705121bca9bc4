"""Carries out writes. Each may be repeated after a failure, as the caller reads the thread again first."""

import base64
from contextlib import suppress
from urllib.parse import quote

from bot.github.errors import GoneError, RefusedError
from bot.github.payloads import parse_comment
from bot.github.repository import Repository
from bot.report.thread import Comment
from bot.triage import writes

_ALREADY_EXISTS = 422


def apply_write(repo: Repository, number: int, write: writes.Call) -> Comment | None:
    """Returns the comment that was posted, if one was."""
    send, issue, comments = repo.transport.send, f"{repo.path}/issues/{number}", f"{repo.path}/issues/comments"
    if isinstance(write, writes.PostComment):
        return parse_comment(send("POST", f"{issue}/comments", {"body": write.body}))
    with suppress(GoneError):  # a person removed it meanwhile, and people win
        match write:
            case writes.EditComment(comment_id, body):
                send("PATCH", f"{comments}/{comment_id}", {"body": body})
            case writes.DeleteComment(comment_id):
                send("DELETE", f"{comments}/{comment_id}")
            case writes.CreateLabel(name, color, description):
                _create(repo, "labels", {"name": name, "color": color, "description": description})
            case writes.AddLabels(names):
                send("POST", f"{issue}/labels", {"labels": list(names)})
            case writes.RemoveLabel(name):
                send("DELETE", f"{issue}/labels/{quote(name, safe='')}")
            case writes.React(content, comment_id):
                send("POST", f"{f'{comments}/{comment_id}' if comment_id else issue}/reactions", {"content": content})
            case writes.RemoveReaction(reaction_id):
                send("DELETE", f"{issue}/reactions/{reaction_id}")
            case writes.Assign(logins):
                send("POST", f"{issue}/assignees", {"assignees": list(logins)})
            case writes.CloseAsDuplicate(issue_id):
                send("PATCH", issue, {"state": "closed", "state_reason": "duplicate", "duplicate_issue_id": issue_id})
    return None


def propose_file(repo: Repository, proposal: writes.OpenPullRequest) -> int:
    """Returns the pull request's number. A second call finds what the first one left."""
    branch, path, content, title, body = proposal.branch, proposal.path, proposal.content, proposal.title, proposal.body
    transport, owner = repo.transport, repo.name.partition("/")[0]
    for pull in transport.get(f"{repo.path}/pulls", head=f"{owner}:{branch}", state="all"):
        if pull["head"]["ref"] == branch:
            return int(pull["number"])
    base = transport.get(f"{repo.path}/git/ref/heads/{quote(repo.default_branch)}")
    _create(repo, "git/refs", {"ref": f"refs/heads/{branch}", "sha": base["object"]["sha"]})
    url, existing = f"{repo.path}/contents/{path}", {}
    with suppress(GoneError):
        existing = transport.get(url, ref=branch)
    if base64.b64decode(existing.get("content", "")) != content.encode():
        commit = {"message": title, "branch": branch, "content": base64.b64encode(content.encode()).decode()}
        transport.send("PUT", url, commit | ({"sha": existing["sha"]} if existing else {}))
    pull = {"title": title, "body": body, "head": branch, "base": repo.default_branch}
    return int(transport.send("POST", f"{repo.path}/pulls", pull)["number"])


def _create(repo: Repository, collection: str, body: dict[str, str]) -> None:
    try:
        repo.transport.send("POST", f"{repo.path}/{collection}", body)
    except RefusedError as error:
        if error.status != _ALREADY_EXISTS:
            raise
