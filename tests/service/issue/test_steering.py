"""Maintainers' `/triage` commands."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.github.errors import UnavailableError
from tests.support import crashes
from tests.support.bot import answers, replies, reply


def test_the_triage_role_is_enough_and_a_command_gets_a_receipt(bot, repo, answered):
    repo.set_role("triager", "triage")
    command = bot.command(answered, "/triage help", by="triager")
    assert [reaction.content for reaction in command.reactions] == ["+1"]
    (text,) = answers(answered)
    assert "/triage learn" in text


@pytest.mark.parametrize("author", ["reporter", "reader", "nightly[bot]", None])
def test_anyone_elses_command_causes_no_write(bot, github, repo, answered, author):
    repo.set_role("reader", "read")
    github.calls.clear()
    command = answered.comment("/triage ignore\n/triage nonsense", by=author)
    command.react("+1", by="reporter")
    bot.look(answered)
    assert github.writes == []


def test_a_command_on_a_pull_request_or_over_a_day_old_does_nothing(bot, github, repo, answered):
    github.calls.clear()
    bot.command(repo.open_pull("Fix", crashes.CONFIRMED), "/triage")
    answered.comment("/triage help", by="maintainer", created_at=datetime.now(UTC) - timedelta(hours=25))
    bot.look(answered)
    assert github.writes == []


def test_triage_replies_where_the_bot_would_not_unasked(bot, repo):
    issue = repo.open_issue("Crash", crashes.SUSPECTED)
    issue.comment(crashes.CONFIRMED, by="passer-by")
    issue.close()
    bot.command(issue, "/triage")
    assert crashes.THREADS_RULE in reply(issue)
    assert crashes.FP16_RULE in reply(issue)
    assert answers(issue) == []


@pytest.mark.parametrize(
    ("body", "said"), [(crashes.QUESTION, "No crash"), (crashes.unknown_crash(), "no known cause")]
)
def test_triage_says_when_it_found_nothing(bot, repo, body, said):
    issue = repo.open_issue("Help", body)
    bot.command(issue, "/triage")
    (text,) = answers(issue)
    assert said in text
    assert replies(issue) == []


def test_triage_brings_back_a_deleted_reply_once(bot, answered):
    replies(answered)[0].delete(by="maintainer")
    bot.command(answered, "/triage")
    replies(answered)[0].delete(by="maintainer")
    bot.settle(answered)
    assert replies(answered) == []


@pytest.mark.parametrize("text", ["/triage wrong", f"/triage wrong {crashes.FP16_RULE}"])
def test_wrong_holds_through_edits_and_the_loss_of_role_and_database(bot, repo, answered, text):
    bot.command(answered, text)
    repo.set_role("maintainer", "read")
    bot.lose_database()
    answered.edit(body="Moved to a comment.")
    answered.comment(crashes.CONFIRMED)
    bot.settle(answered)
    assert "withdrew" in reply(answered)
    assert "fp16" not in reply(answered)
    assert answered.labels == ["crash", "crash: unmatched"]


def test_wrong_withdraws_that_cause_and_not_a_later_different_one(bot, answered):
    bot.command(answered, "/triage wrong")
    answered.comment(crashes.alignment_crash())
    bot.settle(answered)
    assert crashes.ALIGNMENT_RULE in reply(answered)
    assert "fp16" not in reply(answered)


def test_wrong_holds_when_the_reply_was_deleted_too(bot, answered):
    bot.command(answered, "/triage wrong")
    replies(answered)[0].delete(by="maintainer")
    bot.command(answered, "/triage")
    assert (replies(answered), answered.labels) == ([], ["crash", "crash: unmatched"])


def test_wrong_withdraws_links_that_stand_alone(bot, repo):
    for rank in (1, 2):
        bot.settle(issue := repo.open_issue("Crash", crashes.unknown_crash(rank)))
    assert "#1" in reply(issue)
    bot.command(issue, "/triage wrong")
    assert "#1" not in reply(issue)


def test_a_former_maintainer_cannot_edit_an_acknowledged_command_into_another(bot, github, repo, answered):
    command = bot.command(answered, "/triage help")
    repo.set_role("maintainer", "read")
    with github.at(datetime.now(UTC) + timedelta(minutes=1)):
        command.edit("/triage ignore")
    assert bot.look(answered).writes == []


def test_as_states_a_cause_and_undoes_wrong(bot, answered):
    bot.command(answered, "/triage wrong")
    bot.command(answered, f"/triage as {crashes.FP16_RULE}")
    assert "A maintainer identified" in reply(answered)
    assert answered.labels == ["crash", "crash: known"]
    bot.command(answered, f"/triage as {crashes.THREADS_RULE}\n/triage wrong")
    assert "withdrew" in reply(answered)


def test_as_works_where_no_crash_was_found(bot, repo):
    issue = repo.open_issue("Crash", "See the screenshot.")
    bot.command(issue, f"/triage as {crashes.THREADS_RULE}")
    assert crashes.THREADS_RULE in reply(issue)
    assert issue.labels == ["crash", "crash: known"]


def test_same_links_two_issues(bot, repo, answered):
    issue = repo.open_issue("Crash", crashes.unknown_crash())
    bot.command(issue, f"/triage same #{answered.number}")
    assert "same crash as #1 (open)" in reply(issue)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("/triage explian", "`/triage explain`"),
        ("/triage as mlx-concurent-eval", f"`/triage as {crashes.THREADS_RULE}`"),
        ("/triage wrong zzzzzz", "no rule `zzzzzz`"),
        ("/triage same #1", "another issue"),
        ("/triage same #404", "another issue"),
    ],
)
def test_a_mistake_gets_one_short_answer_and_changes_nothing(bot, answered, text, said):
    before = reply(answered)
    command = bot.command(answered, text)
    (answer,) = answers(answered)
    assert said in answer
    assert [reaction.content for reaction in command.reactions] == ["confused"]
    assert reply(answered) == before


def test_ignore_removes_what_is_ours_until_triage(bot, answered):
    answered.add_label("bug")
    bot.command(answered, "/triage ignore")
    answered.edit(body=crashes.alignment_crash())
    bot.settle(answered)
    assert (answered.labels, answered.bot_comments) == (["bug"], [])
    bot.command(answered, "/triage")
    assert answered.labels == ["bug", "crash", "crash: known"]
    assert crashes.ALIGNMENT_RULE in reply(answered)


def test_explain_shows_the_crash_and_the_nearest_rule(bot, repo):
    issue = repo.open_issue(
        "Crash",
        crashes.alignment_crash().replace("XNNCompiler::compileModel", "other").replace("executorch.so", "w.so"),
    )
    bot.command(issue, "/triage explain")
    (text,) = answers(issue)
    assert "Fingerprint: `v1:" in text
    assert f"`{crashes.ALIGNMENT_RULE}` does not match: `no frame" in text


def test_ask_gives_the_platforms_recipe_and_a_deleted_answer_stays_deleted(bot, repo):
    issue = repo.open_issue("Crash", "It stops on Android.")
    bot.command(issue, "/triage ask symbols")
    assert "ndk-stack" in answers(issue)[0]
    issue.bot_comments[0].delete(by="maintainer")
    bot.settle(issue)
    assert issue.bot_comments == []


def test_an_answer_is_not_repeated_when_the_receipt_failed(bot, github, answered):
    answered.comment("/triage help", by="maintainer")
    github.faults.add("POST", "/reactions$", status=502, times=3)
    with pytest.raises(UnavailableError):
        bot.look(answered)
    bot.settle(answered)
    assert len(answers(answered)) == 1
