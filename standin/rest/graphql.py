"""The bot's two GraphQL queries: issues with what closed them, and a folder's files. It does not parse GraphQL."""

import re

from flask import Blueprint

from standin.git import blob_sha
from standin.issues import Issue
from standin.pulls import Pull
from standin.rest.access import caller
from standin.rest.http import fail, hub, payload
from standin.shapes import Json, timestamp

routes = Blueprint("graphql", __name__)

_ISSUE = re.compile(r"(\w+): issue\(number: (\d+)\)")


@routes.post("/graphql")
def answer_query() -> Json:
    token, asked = caller(cost=0), payload("query", "variables")  # GraphQL has a budget of its own
    if not token.login:
        fail(403, "API rate limit exceeded")
    repo = hub().repo_names.get("{owner}/{name}".format(**asked["variables"]).lower())
    if repo is None or (repo.private and not token.covers(repo)):
        return {"data": {"repository": None}, "errors": [_not_found("repository")]}
    if folder := asked["variables"].get("folder"):
        return {"data": {"repository": {"object": _tree(repo.files, folder.removeprefix("HEAD:"))}}}
    pulls = {event.id: pull for pull in repo.pulls for event in pull.closings}
    issues = {alias: _standing(repo.issues.get(int(number)), pulls) for alias, number in _ISSUE.findall(asked["query"])}
    errors = [_not_found("repository", alias) for alias, issue in issues.items() if issue is None]
    return {"data": {"repository": issues}} | ({"errors": errors} if errors else {})


def _tree(files: dict[str, bytes], folder: str) -> Json | None:
    entries = [
        {"name": name, "oid": blob_sha(data), "object": {"text": None if 0 in data else data.decode(errors="replace")}}
        for path, data in files.items()
        if path == f"{folder}/{(name := path.rpartition('/')[2])}"
    ]
    return {"entries": entries} if entries else None


def _not_found(*path: str) -> Json:
    return {"type": "NOT_FOUND", "path": list(path), "message": f"Could not resolve {path[-1]}."}


def _standing(issue: Issue | None, pulls: dict[int, Pull]) -> Json | None:
    if issue is None or issue.deleted or issue.moved_to or isinstance(issue, Pull):
        return None
    here = {"repository": {"databaseId": issue.repo.id}}
    closings = [event for event in issue.events if event.kind == "closed"][-1:]
    nodes: list[Json] = []
    for event in closings:
        closer: Json | None = {"oid": commit, **here} if (commit := event.details.get("commit_id")) else None
        if pull := pulls.get(event.id):
            closer = {"number": pull.number, "merged": True, "mergeCommit": {"oid": pull.merge_commit_sha}, **here}
        nodes.append({"closer": closer})
    return {
        "state": issue.state.upper(),
        "stateReason": issue.state_reason and issue.state_reason.upper(),
        "closedAt": timestamp(issue.closed_at),
        "duplicateOf": {"number": issue.duplicate_of, **here} if issue.duplicate_of else None,
        "timelineItems": {"nodes": nodes},
    }
