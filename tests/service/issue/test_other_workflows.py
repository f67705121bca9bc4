"""In the Action, every workflow of the repository has our login."""

import pytest

from standin import ACTIONS_BOT
from tests.support import crashes
from tests.support.bot import answers, replies

CONTENTS = ["eyes", "+1", "confused", "heart"]


@pytest.mark.parametrize("content", CONTENTS)
def test_its_reaction_to_a_new_issue_is_no_receipt_and_ours_still_is(workflow, repo, content):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    issue.react(content, by=ACTIONS_BOT)
    workflow.settle(issue)
    (ours,) = replies(issue)
    ours.delete()
    workflow.lose_database()
    assert workflow.look(issue).writes == []


def test_its_reactions_give_a_stranger_no_authority(workflow, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    command = issue.comment("/triage ignore", by="passer-by")
    for content in CONTENTS:
        command.react(content, by=ACTIONS_BOT)
    workflow.settle(issue)
    assert len(replies(issue)) == 1


@pytest.mark.parametrize("content", CONTENTS)
def test_its_reaction_to_a_command_is_no_receipt_and_ours_still_is(workflow, repo, content):
    issue = repo.open_issue("Help", crashes.QUESTION)
    issue.comment("/triage help", by="maintainer").react(content, by=ACTIONS_BOT)
    workflow.settle(issue)
    assert len(answers(issue)) == 1
    issue.bot_comments[0].delete()
    assert workflow.look(issue).writes == []


def test_a_receipt_of_the_first_release_still_counts(workflow, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    for label in ("crash", "crash: known"):
        issue.add_label(label, by=ACTIONS_BOT)
    issue.react("eyes", by=ACTIONS_BOT)
    assert workflow.look(issue).writes == []


def test_its_quote_of_our_marker_is_not_our_reply(workflow, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    issue.comment("Translated:\n> <!-- dejacrash:v1 reply level=2 -->", by=ACTIONS_BOT)
    workflow.settle(issue)
    assert len(replies(issue)) == 1
