"""How issues stand, and what closed them. REST names neither the closer nor the original of a duplicate."""

from collections.abc import Sequence
from typing import Any

from bot.github.errors import RefusedError
from bot.github.payloads import parse_time
from bot.github.repository import Repository
from bot.history.outcomes import Fix, Standing

STANDINGS_PER_QUERY = 50
_NEVER_CUT_SHORT = 25

_FRAGMENT = """
fragment standing on Issue {
  state stateReason closedAt
  duplicateOf { number repository { databaseId } }
  timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { closer {
    ... on PullRequest { number merged mergeCommit { oid } repository { databaseId } }
    ... on Commit { oid repository { databaseId } }
  } } } }
}"""


def read_standings(repo: Repository, numbers: Sequence[int]) -> dict[int, Standing | None]:
    """None for an issue that is gone; one that GitHub left out is missing. One request for a few numbers.

    Raises a GitHubError where there is no GraphQL, or its schema is too old.
    """
    issues = _query(repo, numbers)
    if len(numbers) > _NEVER_CUT_SHORT:  # GitHub may drop the timelines of a large answer
        cut = [n for n, issue in issues.items() if issue and issue["state"] == "CLOSED" and not _closed_event(issue)]
        for start in range(0, len(cut), _NEVER_CUT_SHORT):
            issues |= _query(repo, cut[start : start + _NEVER_CUT_SHORT])
    return {number: _standing(repo, issue) if issue else None for number, issue in issues.items()}


def _query(repo: Repository, numbers: Sequence[int]) -> dict[int, dict[str, Any] | None]:
    owner, _, name = repo.name.partition("/")
    fields = " ".join(f"i{number:d}: issue(number: {number:d}) {{ ...standing }}" for number in numbers)
    query = f"query($owner: String!, $name: String!) {{ repository(owner: $owner, name: $name) {{ {fields} }} }}"
    answer = repo.transport.graphql(query + _FRAGMENT, {"owner": owner, "name": name}) or {}
    issues, errors = (answer.get("data") or {}).get("repository"), answer.get("errors") or ()
    if not issues:
        raise RefusedError(f"GraphQL gave no issues ({str(errors[0].get('message') if errors else 'no reason')[:200]})")
    gone = {error["path"][-1] for error in errors if error.get("type") == "NOT_FOUND" and error.get("path")}
    return {number: issues.get(f"i{number}") for number in numbers if issues.get(f"i{number}") or f"i{number}" in gone}


def _closed_event(issue: dict[str, Any]) -> dict[str, Any] | None:
    return next(iter((issue.get("timelineItems") or {}).get("nodes") or ()), None)


def _standing(repo: Repository, issue: dict[str, Any]) -> Standing:
    def if_ours(node: dict[str, Any] | None) -> dict[str, Any]:
        return node if node and (node.get("repository") or {}).get("databaseId") == repo.id else {}

    state, reason = issue["state"].lower(), (issue.get("stateReason") or "").lower() or None
    if state != "closed":
        return Standing(state, reason)
    closer = if_ours((_closed_event(issue) or {}).get("closer"))
    fix = Fix(commit=closer["oid"]) if "oid" in closer else None
    if closer.get("merged"):
        fix = Fix(closer["number"], (closer.get("mergeCommit") or {}).get("oid"))
    return Standing(state, reason, parse_time(issue, "closedAt"), fix, if_ours(issue.get("duplicateOf")).get("number"))
