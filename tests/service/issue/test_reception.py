"""A rule that a repository's people keep turning down."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.service.issue.reception import muted_rules, recheck_reactions
from bot.triage.muting import is_muted
from tests.support import crashes
from tests.support.bot import replies
from tests.support.crashes import FP16_RULE


def rejections(bot, repo):
    return {rule: each.rejected for rule, each in bot.workspace(repo).index.rejections().items()}


@pytest.mark.parametrize(("told", "rejected", "muted"), [(2, 2, False), (3, 3, True), (6, 3, True), (7, 3, False)])
def test_the_policy(told, rejected, muted):
    assert is_muted(told=told, rejected=rejected) is muted


@pytest.mark.parametrize("by_sweep", [False, True])
@pytest.mark.parametrize(("person", "counts"), [("reporter", True), ("maintainer", True), ("passer-by", False)])
def test_whose_dislike_counts_until_it_is_taken_back(bot, repo, answered, person, counts, by_sweep):
    def look():
        return recheck_reactions(bot.workspace(repo)) if by_sweep else bot.look(answered)

    (ours,) = replies(answered)
    reaction = ours.react("-1", by=person)
    look()
    assert rejections(bot, repo) == ({FP16_RULE: (answered.number,)} if counts else {})
    ours.unreact(reaction.id)
    look()
    assert rejections(bot, repo) == {}


def test_wrong_counts_also_after_the_database_is_lost_and_as_takes_it_back(bot, repo, answered):
    bot.command(answered, "/triage wrong")
    assert rejections(bot, repo) == {FP16_RULE: (answered.number,)}
    bot.lose_database()
    bot.look(answered)
    assert rejections(bot, repo) == {FP16_RULE: (answered.number,)}
    bot.command(answered, f"/triage as {FP16_RULE}")
    assert rejections(bot, repo) == {}


def test_a_dislike_is_not_held_against_what_the_reply_says_later(bot, github, repo):
    with github.at(datetime.now(UTC) - timedelta(minutes=5)):
        issue = repo.open_issue("Crash", crashes.CONFIRMED)
        ours = issue.comment(f"<!-- dejacrash:v1 reply level=2 rules={FP16_RULE} -->\nAdvice.", by=bot.app.login)
        ours.react("-1", by="reporter")
    issue.edit(body=crashes.alignment_crash())
    bot.settle(issue)
    assert crashes.ALIGNMENT_RULE in ours.body
    assert rejections(bot, repo) == {FP16_RULE: (issue.number,)}


def test_one_reporter_cannot_mute_a_rule_but_one_maintainer_can(bot, repo):
    issues = [repo.open_issue("Crash", crashes.CONFIRMED, by="reporter") for _ in range(3)]
    for issue in issues:
        bot.look(issue)
        replies(issue)[0].react("-1", by="reporter")
        bot.look(issue)
    assert rejections(bot, repo) == {FP16_RULE: (1, 2, 3)}
    assert muted_rules(bot.workspace(repo)) == {}
    for issue in issues:
        bot.command(issue, "/triage wrong")
    assert FP16_RULE in muted_rules(bot.workspace(repo))


def test_a_rule_is_muted_in_that_repository_unless_it_is_trusted(bot, github, repo):
    issues = [repo.open_issue("Crash", crashes.CONFIRMED, by=f"reporter-{n}") for n in range(4)]
    for issue in issues:
        bot.look(issue)
    for n, issue in enumerate(issues[:3]):
        replies(issue)[0].react("-1", by=f"reporter-{n}")
    recheck_reactions(space := bot.workspace(repo))
    assert muted_rules(space)[FP16_RULE].told == (1, 2, 3, 4)
    assert muted_rules(space, trusted=[FP16_RULE]) == {}
    assert muted_rules(bot.workspace(github.create_repo("acme/other"))) == {}


def test_rechecking_is_one_request_without_dislikes_and_bounded_with_them(bot, github, repo):
    issues = [repo.open_issue("Crash", crashes.CONFIRMED) for _ in range(12)]
    for issue in issues:
        bot.look(issue)
    space = bot.workspace(repo)
    github.calls.clear()
    recheck_reactions(space)
    assert len(github.api_calls) == 1
    for issue in issues:
        for number in range(30):
            replies(issue)[0].react("-1", by=f"stranger-{issue.number}-{number}")
    github.calls.clear()
    recheck_reactions(space)
    assert len(github.api_calls) <= 1 + 10 + 20


def test_a_failure_to_read_dislikes_does_not_hold_up_a_command(bot, github, answered):
    replies(answered)[0].react("-1", by="reporter")
    github.faults.add("GET", f"/comments/{replies(answered)[0].id}/reactions", status=422, times=None)
    bot.command(answered, "/triage ignore")
    assert replies(answered) == []
