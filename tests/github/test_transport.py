import time

import pytest
import requests
import responses
from responses import matchers

from bot.github.auth import Token
from bot.github.errors import (
    ForbiddenError,
    GitHubError,
    GoneError,
    RateLimitedError,
    RefusedError,
    UnauthorizedError,
    UnavailableError,
)
from bot.github.transport import MAX_WAIT_SECONDS, Quota, Transport
from tests.support.processes import NOWHERE

API = f"{NOWHERE}/api/v3"
ELSEWHERE = "http://localhost:9/api/v3"


@pytest.fixture
def api():
    with responses.RequestsMock() as api:
        yield api


@pytest.fixture
def transport():
    return Transport(API, Token("secret"))


def failure(transport, verb="POST"):
    with pytest.raises(GitHubError) as raised:
        transport.send(verb, "/thing", {"body": "text"})
    assert "secret" not in str(raised.value)
    return raised.value


@pytest.mark.parametrize(
    ("status", "kind"),
    [
        (304, RefusedError),
        (401, UnauthorizedError),
        (403, ForbiddenError),
        (404, GoneError),
        (408, UnavailableError),
        (410, GoneError),
        (422, RefusedError),
        (500, UnavailableError),
        (502, UnavailableError),
    ],
)
@pytest.mark.parametrize("body", ['{"message": "No"}', "<html>", "[]"])
def test_a_failure_is_classified_and_never_sent_again(api, transport, status, kind, body):
    api.post(f"{API}/thing", status=status, body="" if status == 304 else body)
    assert (type(failure(transport)), len(api.calls)) == (kind, 1)


@pytest.mark.parametrize("error", [requests.ConnectionError(), requests.ReadTimeout()])
def test_no_answer_is_an_outage(api, transport, error):
    api.post(f"{API}/thing", body=error)
    assert (type(failure(transport)), len(api.calls)) == (UnavailableError, 1)


def test_a_refused_connection_is_an_outage(transport):
    assert type(failure(transport)) is UnavailableError


def test_a_page_that_is_not_json_points_at_the_setting(api, transport):
    api.get(f"{API}/thing", body="<html>Sign in</html>")
    assert "GITHUB_API_URL" in str(failure(transport, "GET"))


@pytest.mark.parametrize(
    ("status", "headers", "message", "wait"),
    [
        (403, {"Retry-After": "30"}, "No", 30),
        (429, {"Retry-After": "30", "X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1"}, "No", 30),
        (503, {"Retry-After": "30"}, "No", 30),
        (429, {"Retry-After": "9" * 400}, "No", MAX_WAIT_SECONDS),
        (403, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": "1"}, "No", 1),
        (429, {"Retry-After": "soon"}, "No", None),
        (429, {}, "No", None),
        (403, {}, "You have exceeded a secondary rate limit.", None),
    ],
)
def test_a_rate_limit_says_how_long_to_wait(api, transport, status, headers, message, wait):
    api.post(f"{API}/thing", status=status, headers=headers, json={"message": message})
    error = failure(transport)
    assert (type(error), error.wait_seconds) == (RateLimitedError, wait)


def test_an_exhausted_quota_waits_for_its_reset(api, transport):
    reset = int(time.time()) + 900
    headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Limit": "5000", "X-RateLimit-Reset": str(reset)}
    api.post(f"{API}/thing", status=403, headers=headers)
    wait = failure(transport).wait_seconds
    assert reset <= time.time() + wait and wait <= 901
    assert transport.quota == Quota(0, 5000, reset)


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirected_write_keeps_its_verb_and_body(api, transport, status):
    api.post(f"{API}/thing", status=status, headers={"Location": f"{API}/moved"})
    api.post(f"{API}/moved", json={"id": 5}, match=[matchers.json_params_matcher({"body": "text"})])
    assert transport.send("POST", "/thing", {"body": "text"}) == {"id": 5}


@pytest.mark.parametrize("status", [301, 307])
def test_a_redirected_read_keeps_its_query(api, transport, status):
    api.get(f"{API}/thing?page=2", status=status, headers={"Location": f"{API}/moved?page=2"})
    api.get(f"{API}/moved?page=2", json=[])
    assert transport.get("/thing", page=2) == []


@pytest.mark.parametrize("status", [301, 307])
def test_a_circle_of_redirects_ends(api, transport, status):
    api.post(f"{API}/thing", status=status, headers={"Location": f"{API}/moved"})
    api.post(f"{API}/moved", status=status, headers={"Location": f"{API}/thing"})
    assert "too many times" in str(failure(transport))
    assert len(api.calls) <= 5


@pytest.mark.parametrize("status", [301, 307])
def test_the_token_goes_to_no_other_host(api, transport, status):
    api.get(f"{API}/thing", status=status, headers={"Location": f"{ELSEWHERE}/moved"})
    api.get(f"{API}/moved", json=[1], headers={"Link": f'<{ELSEWHERE}/more?page=2>; rel="next"'})
    api.get(f"{API}/more?page=2", json=[2])
    assert list(transport.items("/thing")) == [1, 2]
    assert transport.requests == 3


def test_the_api_version_is_pinned(api, transport):
    api.get(f"{API}/thing", json=1, match=[matchers.header_matcher({"X-GitHub-Api-Version": "2022-11-28"})])
    assert transport.get("/thing") == 1


@pytest.mark.parametrize(("api_url", "endpoint"), [(API, "/api/graphql"), (NOWHERE, "/graphql")])
def test_graphql_has_its_own_address_and_quota(api, api_url, endpoint):
    headers = {"X-RateLimit-Remaining": "1", "X-RateLimit-Limit": "1000", "X-RateLimit-Reset": "1"}
    api.post(NOWHERE + endpoint, json={"data": 1}, headers=headers)
    transport = Transport(api_url, Token("secret"))
    assert (transport.graphql("query", {}), transport.quota, transport.requests) == ({"data": 1}, None, 1)


def test_a_refused_token_is_renewed_once(api):
    class Renewable:
        issued = 1

        def authorization(self):
            return f"Bearer {self.issued}"

        def renew(self):
            self.issued += 1
            return True

    api.post(f"{API}/thing", status=401)
    assert type(failure(Transport(API, Renewable()))) is UnauthorizedError
    assert [call.request.headers["Authorization"] for call in api.calls] == ["Bearer 1", "Bearer 2"]


@pytest.mark.parametrize("url", ["https://127.0.0.1:9", "http://[::1]:9"])
def test_other_kinds_of_address(api, url):
    api.get(f"{url}/thing", json=1)
    assert Transport(url, Token()).get("/thing") == 1
