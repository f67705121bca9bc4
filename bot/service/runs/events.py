"""Decides what work, if any, a webhook or an Actions event asks for."""

import re
from collections.abc import Mapping
from typing import Any

from bot.github.payloads import PayloadError, parse_issue
from bot.report.markers import is_digest
from bot.service.runs.jobs import Job, Kind
from bot.triage.commands.parsing import may_hold_command
from bot.triage.config import RULES_PATH

_ISSUE_ACTIONS = {
    "issues": {"opened", "edited", "reopened", "closed", "unlocked", "deleted", "transferred"},
    "issue_comment": {"created", "edited", "deleted"},
}
_INSTALLATION_ACTIONS = {
    "installation": {"created", "unsuspend"},
    "installation_repositories": {"added", "removed"},
    "repository": {"renamed", "transferred", "deleted", "unarchived"},
}
_REPOSITORY_NAME = re.compile(r"[\w.-]{1,100}/[\w.-]{1,100}", re.ASCII)


def job_for(event: str, payload: Any, origin: str) -> Job | None:
    """None for an event that we don't handle. Raises PayloadError."""
    if not isinstance(payload, dict):
        raise PayloadError("the payload is not a JSON object")
    try:
        return _job_for(event, payload, origin)
    except (KeyError, TypeError, AttributeError) as error:
        raise PayloadError(f"the payload of `{event}` lacks a field, or has one of the wrong type ({error})") from None


def _job_for(event: str, payload: Mapping[str, Any], origin: str) -> Job | None:
    action = payload.get("action")
    installation = _id(payload["installation"]["id"]) if payload.get("installation") else None
    if action in _ISSUE_ACTIONS.get(event, ()):
        issue, by_bot = payload["issue"], (payload.get("sender") or {}).get("type") == "Bot"
        parsed = parse_issue({"body": issue.get("body")})
        # Bots' comments are never read, which also drops the echo of our own.
        if issue.get("pull_request") is not None or (by_bot and event == "issue_comment"):
            return None
        if is_digest(parsed) and not may_hold_command((payload.get("comment") or {}).get("body") or ""):
            return None
        number = _id(issue["number"], bits=31)
        return Job(Kind.ISSUE, origin, installation, *_repository(payload), number, by_event=not by_bot)
    if event == "push" and _may_change_rules(payload):
        return Job(Kind.RULES, origin, installation, *_repository(payload))
    if event == "installation" and action == "deleted":
        return Job(Kind.UNINSTALL, origin, installation)
    if action in _INSTALLATION_ACTIONS.get(event, ()):
        return Job(Kind.INSTALLATION, origin, installation, by_event=True)
    return None


def _may_change_rules(push: Mapping[str, Any]) -> bool:
    branch = (push.get("repository") or {}).get("default_branch")
    if not branch or push.get("ref") != f"refs/heads/{branch}":
        return False
    commits = push.get("commits") or ()
    paths = [path for commit in commits for key in ("added", "modified", "removed") for path in commit.get(key) or ()]
    return not paths or any(path.startswith(RULES_PATH) for path in paths)


def _repository(payload: Mapping[str, Any]) -> tuple[int, str]:
    name = payload["repository"]["full_name"]
    if not (isinstance(name, str) and _REPOSITORY_NAME.fullmatch(name)):
        raise TypeError("repository.full_name")
    return _id(payload["repository"]["id"]), name


def _id(value: object, bits: int = 63) -> int:
    if type(value) is not int or not 0 < value < 2**bits:
        raise TypeError("an id or a number is not an integer in range")
    return value
