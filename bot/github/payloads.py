"""GitHub's JSON to our values. Reads the spellings of both the REST API and `gh --json`."""

import json
import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from bot.report.thread import Comment, Issue
from bot.text.surrogates import without_surrogates

Json = Mapping[str, Any]

_MEMBERS = {"OWNER", "MEMBER", "COLLABORATOR"}
_PULL_URL = re.compile(r"/pull/\d+(?:#|$)")
_REPO_IN_URL = re.compile(r"/([\w.-]+/[\w.-]+)/(?:issues|pull)/\d+$")


class PayloadError(ValueError):
    """The JSON is not an issue."""


def parse_issue_json(text: str) -> Issue:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise PayloadError(f"not valid JSON ({getattr(error, 'msg', 'too deep or too long')})") from None
    return parse_issue(data)


def parse_issue(data: object) -> Issue:
    if not isinstance(data, dict):
        raise PayloadError("an issue must be a JSON object")
    if "body" not in data:
        raise PayloadError("the issue has no `body`")
    author, by_bot = _author(data)
    url = _web_url(data)
    comments, association = data.get("comments"), _text(data, "author_association", "authorAssociation")
    return Issue(
        body=_text(data, "body"),
        number=_number(data.get("number")),
        repo=_repo(data, url),
        title=_text(data, "title"),
        author=author,
        by_bot=by_bot,
        state=_text(data, "state").lower() or "open",
        state_reason=_text(data, "state_reason", "stateReason").lower() or None,
        closed_by=next(
            (_number(each.get("number")) for each in _objects(data, "closedByPullRequestsReferences")), None
        ),
        locked=bool(data.get("locked")),
        is_pull_request=data.get("pull_request") is not None or bool(url and _PULL_URL.search(url)),
        labels=tuple(str(each.get("name") if isinstance(each, dict) else each) for each in _list(data, "labels")),
        created_at=parse_time(data, "created_at", "createdAt"),
        updated_at=parse_time(data, "updated_at", "updatedAt"),
        closed_at=parse_time(data, "closed_at", "closedAt"),
        url=url,
        comments=() if isinstance(comments, int) else tuple(map(parse_comment, _list(data, "comments"))),
        comment_count=comments if isinstance(comments, int) else None,
        id=data["id"] if isinstance(data.get("id"), int) else None,
        by_member=association in _MEMBERS,
        by_contributor=association == "CONTRIBUTOR",
        type=_text(kind, "name") if isinstance(kind := data.get("type") or data.get("issueType"), dict) else "",
        assignees=tuple(filter(None, map(login_of, users))) if isinstance(users := data.get("assignees"), list) else (),
    )


def parse_comment(data: object) -> Comment:
    if isinstance(data, str):
        data = {"body": data}
    if not isinstance(data, dict):
        raise PayloadError("each of `comments` must be a JSON object")
    author, by_bot = _author(data)
    reactions = data.get("reactions")
    return Comment(
        id=data["id"] if isinstance(data.get("id"), int) else 0,
        body=_text(data, "body"),
        author=author,
        by_bot=by_bot,
        by_member=_text(data, "author_association", "authorAssociation") in _MEMBERS,
        created_at=parse_time(data, "created_at", "createdAt"),
        updated_at=parse_time(data, "updated_at", "updatedAt"),
        url=_web_url(data),
        has_reactions=not isinstance(reactions, dict) or reactions.get("total_count") != 0,
        thumbs_up=_count(reactions, "+1"),
        thumbs_down=_count(reactions, "-1"),
    )


def comments_by_issue(items: Iterable[Json]) -> list[tuple[int, Comment]]:
    """From the list of a whole repository's comments, those on issues, each with its issue's number."""
    on_issues = (item for item in items if not _PULL_URL.search(_text(item, "html_url")))
    return [(int(item["issue_url"].rpartition("/")[2]), parse_comment(item)) for item in on_issues]


def parse_time(data: Json, *keys: str) -> datetime | None:
    if not (text := _text(data, *keys)):
        return None
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise PayloadError(f"`{keys[0]}` is not a date such as 2025-01-31T12:00:00Z: {text[:40]!r}") from None


def login_of(user: object) -> str | None:
    login = user.get("login") if isinstance(user, dict) else user
    # GitHub shows every deleted user as "ghost", so two of them are not the same person.
    return login if isinstance(login, str) and login not in ("", "ghost") else None


def _author(data: Json) -> tuple[str | None, bool]:
    user = data.get("user") or data.get("author")
    login = login_of(user)
    flagged = isinstance(user, dict) and (user.get("type") == "Bot" or bool(user.get("is_bot")))
    return login, flagged or (login or "").endswith("[bot]") or login == "github-actions"


def _text(data: Json, *keys: str) -> str:
    for key in keys:
        if (value := data.get(key)) is not None:
            if not isinstance(value, str):
                raise PayloadError(f"`{key}` must be text, not {type(value).__name__}")
            return without_surrogates(value)
    return ""


def _number(value: object) -> int | None:
    if value is None or type(value) is int:
        return value
    if digits := re.fullmatch(r"([0-9]{1,12})(?:\.0)?", str(value)):  # dataframes export 12 as 12.0
        return int(digits[1])
    raise PayloadError("`number` must be a whole number")


def _count(reactions: object, content: str) -> int:
    count = reactions.get(content) if isinstance(reactions, dict) else 0
    return count if isinstance(count, int) else 0


def _list(data: Json, key: str) -> list[object]:
    value = data.get(key) or []
    if not isinstance(value, list):
        raise PayloadError(f"`{key}` must be a list")
    return value


def _objects(data: Json, key: str) -> list[Json]:
    return [each for each in _list(data, key) if isinstance(each, dict)]


def _web_url(data: Json) -> str | None:
    url = _text(data, "html_url", "url")
    return url if url.startswith(("https://", "http://")) else None


def _repo(data: Json, url: str | None) -> str:
    if repo := _text(data, "repo") or _text(data, "repository_url").partition("/repos/")[2]:
        return repo
    found = _REPO_IN_URL.search(url[-300:]) if url else None
    return found[1] if found else ""
