"""What a reply learns of earlier issues, from the index and from GitHub."""

import pytest

from bot.history.outcomes import Fix
from bot.service.issue.seen_before import MAX_REQUESTS, recall
from tests.support import crashes


@pytest.fixture
def report(bot, repo):
    def report():
        issue = repo.open_issue("Crash", crashes.unknown_crash())
        bot.look(issue)
        return issue

    return report


@pytest.fixture
def recalled(bot, github, repo):
    def recalled(issue):
        space = bot.workspace(repo)
        github.calls.clear()
        found = recall(space, next(space.index.records(numbers=[issue.number])))
        assert len(github.calls) <= MAX_REQUESTS
        return found

    return recalled


def outcome(bot, issue):
    bot.look(issue)
    return next(bot.workspace(issue.repo).index.records(numbers=[issue.number])).outcome


def test_an_outcome_follows_closing_and_reopening(bot, repo, report):
    issue = report()
    pull = repo.open_pull("Thaw", f"Fixes #{issue.number}")
    pull.merge()
    assert outcome(bot, issue).fix == Fix(pull.number, pull.merge_commit_sha)
    issue.reopen()
    assert not outcome(bot, issue)


def test_a_pull_request_that_merges_as_an_issue_closes_is_not_its_fix(bot, repo, report):
    original, issue = report(), report()
    repo.open_pull("Tidy", f"See #{issue.number}").merge()
    issue.duplicate_of = original.number
    issue.close("duplicate")
    assert outcome(bot, issue).as_json() == {"answer": None, "fixed_by": None, "duplicate_of": original.number}


def test_a_closing_that_the_index_missed_costs_one_request(github, report, recalled):
    first, _, _, issue = (report() for _ in range(4))
    first.close(commit_id="a" * 40)
    assert (recalled(issue).fixed.fix, len(github.calls)) == (Fix(commit="a" * 40), 1)


def test_a_later_twins_fix_counts(bot, report, recalled):
    issue, later = report(), report()
    later.close(commit_id="a" * 40)
    bot.look(later)
    assert recalled(issue).fixed.issue.number == later.number


def test_without_graphql_rest_says_what_it_can(github, report, recalled):
    closed, deleted, _, issue = (report() for _ in range(4))
    closed.close()
    deleted.delete()
    github.faults.add("POST", "/graphql", status=404, times=None)
    assert [(each.number, each.state) for each in recalled(issue).links] == [(1, "closed"), (3, "open")]


@pytest.mark.parametrize("status", [403, 429, 502])
def test_when_github_fails_the_index_answers(github, report, recalled, status):
    _, issue = report(), report()
    github.faults.add("*", "/graphql|/issues/1$", status=status, times=None)
    assert [(each.number, each.state) for each in recalled(issue).links] == [(1, "open")]
