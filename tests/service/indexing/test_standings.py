"""Answers of GraphQL that the stand-in does not give by itself."""

import pytest

from bot.github.errors import RefusedError
from bot.github.standings import read_standings
from bot.history.outcomes import Fix
from standin.rest import graphql


@pytest.fixture
def opened(bot, repo):
    return bot.workspace(repo).repo


def answering(monkeypatch, change):
    true = graphql._standing
    monkeypatch.setattr(graphql, "_standing", lambda *arguments: true(*arguments) | change())


def test_a_closer_or_an_original_in_another_repository_is_none(repo, opened, monkeypatch):
    repo.open_issue("Crash", "").close()
    foreign = {"number": 9, "merged": True, "repository": {"databaseId": repo.id + 1}}
    answering(monkeypatch, lambda: {"duplicateOf": foreign, "timelineItems": {"nodes": [{"closer": foreign}]}})
    (standing,) = read_standings(opened, [1]).values()
    assert (standing.state, standing.closer, standing.duplicate_of) == ("closed", None, None)


def test_timelines_that_a_large_answer_drops_are_asked_for_again(github, repo, opened, monkeypatch):
    for _ in range(30):
        repo.open_issue("Crash", "").close(commit_id="a" * 40)
    dropped = iter([{"timelineItems": {"nodes": []}}] * 30)
    answering(monkeypatch, lambda: next(dropped, {}))
    assert {each.closer for each in read_standings(opened, range(1, 31)).values()} == {Fix(commit="a" * 40)}


def test_a_repository_that_is_not_found_makes_no_issue_gone(opened):
    opened.name = "acme/absent"
    with pytest.raises(RefusedError, match="GraphQL gave no issues"):
        read_standings(opened, [1])
