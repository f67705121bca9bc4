"""People edit and delete our reply and their own commands, also while the bot is at work."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from bot.github.errors import UnavailableError
from tests.support import crashes
from tests.support.bot import replies, reply

EDITS = {
    "below": lambda body: f"{body}\n\nThis holds for 1.0 only.",
    "above": lambda body: f"This holds for 1.0 only.\r\n{body}",
    "beside": lambda body: f"For 1.0 only: {body}",
}


@pytest.fixture
def advised(bot, repo):
    """A reply that is posted afresh at the next look."""
    issue = repo.open_issue("Crash", crashes.SYMPTOM)
    bot.command(issue, "/triage")
    issue.edit(body=crashes.CONFIRMED)
    return issue


def texts(issue):
    return [comment.body for comment in issue.bot_comments if " reply " in comment.body.partition("-->")[0]]


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_an_edited_reply_is_never_overwritten_doubled_or_removed(bot, advised, edit):
    (ours,) = replies(advised)
    ours.edit(edited := edit(ours.body), by="maintainer")
    bot.settle(advised)
    assert "crash: known" in advised.labels
    for command in ("/triage", "/triage wrong", "/triage ignore"):
        bot.command(advised, command)
        assert texts(advised) == [edited]


def test_an_editors_line_ends_are_no_edit(bot, answered):
    (ours,) = replies(answered)
    ours.edit(ours.body.replace("\n", "\r\n") + "\r\n", by="maintainer")
    answered.edit(body=crashes.alignment_crash())
    bot.settle(answered)
    assert crashes.ALIGNMENT_RULE in reply(answered)


def test_a_reply_without_a_hash_is_still_kept_up(bot, answered):
    (ours,) = replies(answered)
    ours.body = re.sub(r" hash=\w+", "", ours.body)
    assert bot.look(answered).writes == []
    answered.edit(body=crashes.alignment_crash())
    bot.settle(answered)
    assert crashes.ALIGNMENT_RULE in ours.body


MOMENTS = [("GET", "/events$"), ("PATCH", "/comments/"), ("POST", "/comments$"), ("DELETE", "/comments/")]


@pytest.mark.parametrize("moment", MOMENTS, ids=" ".join)
def test_a_reply_that_is_deleted_while_it_is_upgraded_stays_deleted(bot, github, advised, moment):
    fault = github.faults.add(*moment, hook=replies(advised)[0].delete)
    bot.settle(advised)
    assert (fault.hits, replies(advised)) == (1, [])


@pytest.mark.parametrize("moment", MOMENTS[::2], ids=" ".join)
def test_a_reply_that_is_edited_while_it_is_upgraded_stays(bot, github, advised, moment):
    (ours,) = replies(advised)
    github.faults.add(*moment, hook=lambda: ours.edit(EDITS["below"](ours.body), by="maintainer"))
    bot.settle(advised)
    assert replies(advised) == [ours]
    assert ours.body.endswith("1.0 only.")


def test_an_upgrade_that_was_cut_off_is_not_posted_again_once_it_is_deleted(bot, github, advised):
    github.faults.add("DELETE", "/comments/", status=502)
    with pytest.raises(UnavailableError):
        bot.look(advised)
    old, new = replies(advised)
    new.delete()
    bot.settle(advised)
    assert replies(advised) == [old]


@pytest.mark.parametrize(("path", "after"), [("/reactions$", False), ("/comments$", True)])
def test_a_passing_failure_does_not_cost_the_receipt(either, github, repo, path, after):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    github.faults.add("POST", path, status=502, after=after)
    either.look(issue)
    replies(issue)[0].delete()
    either.lose_database()
    either.settle(issue)
    assert replies(issue) == []


def test_a_reply_stays_deleted_though_its_receipt_could_not_be_written_in_time(bot, github, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    fault = github.faults.add("POST", "/reactions$", status=502, times=None)
    with pytest.raises(UnavailableError):
        bot.look(issue)
    replies(issue)[0].delete()
    fault.clear()
    bot.settle(issue)
    bot.lose_database()
    bot.settle(issue)
    assert replies(issue) == []


@pytest.mark.parametrize("text", ["/triage wrong", f"/triage wrong {crashes.FP16_RULE}", "/triage ignore"])
@pytest.mark.parametrize("reply_is", ["left", "deleted", "edited", "not wanted"])
def test_a_command_holds_after_it_is_deleted(either, repo, text, reply_is):
    repo.push({".github/dejacrash.yml": f"mode: {'labels' if reply_is == 'not wanted' else 'comment'}"})
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    either.settle(issue)
    if reply_is == "edited":
        replies(issue)[0].edit(EDITS["below"](reply(issue)), by="maintainer")
    command = either.command(issue, text)
    for ours in replies(issue) if reply_is == "deleted" else ():
        ours.delete()
    command.delete()
    either.lose_database()
    assert "crash: known" not in issue.labels
    assert either.look(issue).writes == []


def test_a_deleted_ignore_holds_where_nothing_had_been_done_until_triage(either, repo):
    issue = repo.open_issue("Crash", "It stops.")
    either.command(issue, "/triage ignore").delete()
    issue.edit(body=crashes.CONFIRMED)
    assert either.look(issue).writes == []
    either.command(issue, "/triage")
    assert (len(replies(issue)), issue.labels) == (1, ["crash", "crash: known"])


def test_a_deleted_wrong_keeps_its_place_among_the_commands(bot, answered):
    bot.command(answered, f"/triage as {crashes.FP16_RULE}")
    bot.command(answered, f"/triage wrong {crashes.FP16_RULE}\n/triage wrong {crashes.THREADS_RULE}").delete()
    assert bot.look(answered).writes == []
    bot.command(answered, f"/triage as {crashes.FP16_RULE}")
    assert crashes.FP16_RULE in reply(answered)


def test_a_bare_wrong_that_races_an_edit_withdraws_what_its_author_saw(bot, github, answered):
    answered.edit(body=crashes.alignment_crash())
    github.faults.add("PATCH", "/comments/", hook=lambda: answered.comment("/triage wrong", by="maintainer"))
    bot.settle(answered)
    assert crashes.ALIGNMENT_RULE in reply(answered)
    answered.edit(body=crashes.CONFIRMED)
    bot.settle(answered)
    assert crashes.FP16_RULE not in reply(answered)


def test_where_that_race_was_cut_off_the_old_cause_is_withdrawn_too(bot, github, answered):
    def interfere():
        answered.comment("/triage wrong", by="maintainer", created_at=datetime.now(UTC) - timedelta(seconds=2))

    answered.edit(body=crashes.alignment_crash())
    github.faults.add("PATCH", "/comments/", hook=interfere, status=502, after=True)
    with suppress(UnavailableError):
        bot.look(answered)
    bot.settle(answered)
    answered.edit(body=crashes.CONFIRMED)
    bot.settle(answered)
    assert crashes.FP16_RULE not in reply(answered)
