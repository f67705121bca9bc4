"""REST calls through PyGithub, without its retries: they would post a comment twice."""

import json
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol
from urllib.parse import urlsplit

import requests
from github import Github
from github.Requester import HTTPRequestsConnectionClass, HTTPSRequestsConnectionClass

from bot import __version__
from bot.github.errors import (
    ForbiddenError,
    GitHubError,
    GoneError,
    MovedError,
    RateLimitedError,
    RefusedError,
    UnauthorizedError,
    UnavailableError,
)

API_VERSION = "2022-11-28"
PAGE_SIZE = 100
TIMEOUT_SECONDS = 15
MAX_WAIT_SECONDS = 24 * 3600
PAUSES_FOR_NEW_THINGS = (1, 2, 3)  # seconds, for a whole job: a new token or issue takes time to reach all servers
_MAX_REDIRECTS = 3
_per_thread = threading.local()


class Credentials(Protocol):
    def authorization(self) -> str | None:
        """The value of the Authorization header."""

    def renew(self) -> bool:
        """Forgets a refused token. False when there is no other."""

    def is_new(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Quota:
    remaining: int
    limit: int
    resets_at: float


@dataclass(frozen=True, slots=True)
class Response:
    data: Any
    next_url: str | None


class Transport:
    """Cheap to make: one for each job, so that `requests` and `quota` are that job's."""

    def __init__(self, api_url: str, credentials: Credentials) -> None:
        self._api_url = api_url
        self._credentials = credentials
        self.requests = 0
        self.quota: Quota | None = None
        self.new_issue: str | None = None  # a path under which a 404 may pass
        self._pauses = iter(PAUSES_FOR_NEW_THINGS)

    def token(self) -> str:
        """For git. Empty without one."""
        return (self._credentials.authorization() or "").removeprefix("Bearer ")

    def get(self, path: str, **query: str | int) -> Any:
        return self.request("GET", path, query=query).data

    def send(self, verb: str, path: str, body: object = None) -> Any:
        return self.request(verb, path, body=body).data

    def download_url(self, path: str) -> str:
        """Where GitHub sends us for a file that it keeps on another host."""
        status, headers, text = self._exchange("GET", path, None, None)
        if status != 302 or "location" not in headers:
            raise _failure(f"GET {path}", status, headers, text)
        return str(headers["location"])

    def graphql(self, query: str, variables: Mapping[str, object]) -> Any:
        """It has a quota of its own, and on Enterprise Server it lies beside the REST API."""
        endpoint = Transport(self._api_url.removesuffix("/v3"), self._credentials)
        try:
            return endpoint.send("POST", "/graphql", {"query": query, "variables": variables})
        finally:
            self.requests += endpoint.requests

    def items(self, path: str, key: str | None = None, **query: str | int) -> Iterator[Any]:
        """Every item of a paged list. `key` names the list where GitHub wraps it in an object."""
        page = self.request("GET", path, query={"per_page": PAGE_SIZE, **query})
        while True:
            yield from page.data[key] if key else page.data
            if not page.next_url:
                return
            page = self.request("GET", page.next_url)

    def first_pages(self, path: str, pages: int, **query: str | int) -> tuple[list[Any], bool]:
        """The start of a list that anyone can lengthen, and whether that is all of it."""
        page = self.request("GET", path, query={"per_page": PAGE_SIZE, **query})
        items = list(page.data)
        for _ in range(pages - 1):
            if page.next_url:
                page = self.request("GET", page.next_url)
                items += page.data
        return items, not page.next_url

    def request(
        self,
        verb: str,
        path: str,
        query: Mapping[str, str | int] | None = None,
        body: object = None,
        *,
        within: tuple[str, ...] = ("/",),
        patient: bool = True,
    ) -> Response:
        """A redirect must lead to a path that starts as one of `within` does."""
        call = f"{verb} {urlsplit(path).path}"
        redirects, renewed = 0, False
        while True:
            status, headers, text = self._exchange(verb, path, query, body)
            if status < 300:
                return Response(_decode(call, text), _next_link(headers))
            if status in (302, 307, 308) and "location" in headers:
                path, redirects = self._within_api(headers["location"]), redirects + 1
                if not path.startswith(within):
                    raise MovedError(f"{call}: it has moved to another repository", 301)
                if redirects > _MAX_REDIRECTS:
                    raise RefusedError(f"{call}: GitHub redirected too many times", status)
            elif status == 401 and not renewed and self._credentials.renew():
                renewed = True
            else:
                error = _failure(call, status, headers, text)
                if not (patient and self._may_pass(verb, path, error)) or (pause := next(self._pauses, None)) is None:
                    raise error
                time.sleep(pause)

    def _may_pass(self, verb: str, path: str, error: GitHubError) -> bool:
        if isinstance(error, ForbiddenError):
            return self._credentials.is_new()
        is_new = self.new_issue is not None and f"{path}/".startswith(f"{self.new_issue}/")
        return is_new and error.status == 404 and verb != "DELETE"

    def _exchange(
        self, verb: str, path: str, query: Mapping[str, str | int] | None, body: object
    ) -> tuple[int, dict[str, Any], str]:
        headers = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": API_VERSION}
        if authorization := self._credentials.authorization():
            headers["Authorization"] = authorization
        self.requests += 1
        client, path = _Client.of_this_thread(self._api_url), self._within_api(path)
        try:
            answer = client.requester.requestJson(verb, path, dict(query or {}), headers, body, client.connection)
        except requests.RequestException as error:
            raise UnavailableError(f"cannot reach {self._api_url}: {type(error).__name__}") from None
        self.quota = _quota(answer[1]) or self.quota
        return answer

    def _within_api(self, url: str) -> str:
        """Credentials go to the configured API alone, whatever host a link or a redirect names."""
        if url.startswith("/"):
            return url
        parts = urlsplit(url)
        return parts.path.removeprefix(urlsplit(self._api_url).path) + (f"?{parts.query}" if parts.query else "")


class _Client:
    """Not thread-safe, so each thread keeps its own, and with it an open connection."""

    def __init__(self, api_url: str) -> None:
        address = urlsplit(api_url)
        kind = HTTPSRequestsConnectionClass if address.scheme == "https" else HTTPRequestsConnectionClass
        host = address.netloc.removesuffix(f":{address.port}")
        self.connection = kind(host, address.port, timeout=TIMEOUT_SECONDS, retry=None)
        session = self.connection.session
        session.hooks["response"].append(_hide_301)
        # Proxies and certificates come from the environment once: `requests` would search it for each call.
        found = session.merge_environment_settings(api_url, {}, None, True, None)
        session.trust_env, session.proxies, self.connection.verify = False, found["proxies"], found["verify"]
        self.requester = Github(
            base_url=api_url,
            user_agent=f"dejacrash/{__version__}",
            seconds_between_requests=None,
            seconds_between_writes=None,
        ).requester

    @classmethod
    def of_this_thread(cls, api_url: str) -> "_Client":
        clients: dict[str, _Client] = vars(_per_thread).setdefault("clients", {})
        if api_url not in clients:
            clients[api_url] = cls(api_url)
        return clients[api_url]


def _hide_301(response: requests.Response, **_: object) -> None:
    """PyGithub would follow it by itself, and a circle of them until the stack is full."""
    if response.status_code == 301:
        response.status_code = 308


def _decode(call: str, text: str) -> Any:
    try:
        return json.loads(text) if text else None
    except ValueError:
        raise UnavailableError(f"{call}: the answer is not JSON; check GITHUB_API_URL") from None


def _next_link(headers: Mapping[str, str]) -> str | None:
    links = requests.utils.parse_header_links(headers.get("link", ""))
    return next((link["url"] for link in links if link.get("rel") == "next"), None)


def _quota(headers: Mapping[str, str]) -> Quota | None:
    try:
        remaining, limit, reset = (float(headers[f"x-ratelimit-{name}"]) for name in ("remaining", "limit", "reset"))
    except (KeyError, ValueError):
        return None
    return Quota(int(remaining), int(limit), reset)


def _failure(call: str, status: int, headers: Mapping[str, str], text: str) -> GitHubError:
    try:
        reason = str(json.loads(text)["message"])[:200]
    except (ValueError, KeyError, TypeError):
        reason = "no reason given"
    message = f"{call}: GitHub answered {status} ({reason})"
    exhausted = headers.get("x-ratelimit-remaining") == "0"
    if status == 429 or (status == 403 and (exhausted or "retry-after" in headers or "rate limit" in reason.lower())):
        return RateLimitedError(message, status, _wait_seconds(headers))
    if status >= 500 or status == 408:
        wait = _wait_seconds(headers) if "retry-after" in headers else None
        return RateLimitedError(message, status, wait) if wait else UnavailableError(message, status)
    if status == 403:
        accepted = headers.get("x-accepted-github-permissions", "").split(";")[0].split(",")[0]
        lacking = accepted.replace("=", ": ").replace("_", "-") if "not accessible" in reason else ""
        return ForbiddenError(message, status, lacking or None)
    kinds = {401: UnauthorizedError, 404: GoneError, 410: GoneError}
    return kinds.get(status, RefusedError)(message, status)


def _wait_seconds(headers: Mapping[str, str]) -> float | None:
    if (retry_after := headers.get("retry-after", "")).isdecimal():
        return min(float(retry_after), MAX_WAIT_SECONDS)
    if headers.get("x-ratelimit-remaining") == "0" and (reset := headers.get("x-ratelimit-reset", "")).isdecimal():
        return min(max(float(reset) - time.time(), 0) + 1, MAX_WAIT_SECONDS)
    return None
