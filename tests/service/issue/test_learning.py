"""`/triage learn`."""

from datetime import UTC, datetime, timedelta

import pytest
import yaml

from bot.diagnose.authoring.check import check_rules
from bot.diagnose.builtin import builtin_knowledge
from bot.diagnose.rules.loader import load_rules
from bot.github.errors import UnavailableError
from tests.support import crashes
from tests.support.bot import answers, reply


@pytest.fixture
def issue(repo):
    return repo.open_issue("Fixes #1 for @everyone", crashes.unknown_crash(path="/home/someone/widget/adapters.py"))


def proposed(repo):
    """The one pull request's one rule, which must pass `rules check`."""
    (pull,) = repo.pulls
    ((path, text),) = pull.files.items()
    assert check_rules(load_rules([(path, text.encode())]), builtin_knowledge()) == []
    return yaml.safe_load(text)


def test_the_pull_request_holds_a_literal_rule_and_no_issue_text_elsewhere(bot, repo, issue):
    for body in (crashes.unknown_crash(4), crashes.SYMPTOM):
        bot.look(repo.open_issue("Closes #1", body))
    bot.command(issue, "/triage learn Call `thaw()`: {op} stays. Ask @expert.\nid: other")
    rule, (pull,) = proposed(repo), repo.pulls
    assert rule["workaround"] == "Call `thaw()`: {op} stays. Ask `@expert`. id: other"
    assert rule["certainty"] == "suspected"
    assert "someone" not in str(rule)
    assert list(pull.files) == [f".github/dejacrash/{rule['id']}.yml"]
    assert pull.title == f"Add crash rule {rule['id']}"
    assert "matches 1 of the 2 other crash reports" in pull.body
    assert "[#2](" in pull.body
    pull.merge()
    assert all(each.state == "open" for each in repo.issues.values() if each is not pull)


def test_a_generic_message_is_tied_to_its_culprit(bot, repo):
    error = "IndexError: list index out of range"
    bot.command(repo.open_issue("Crash", crashes.python_crash(error, "pick_sprocket")), "/triage learn Add a sprocket.")
    repo.pulls[0].merge()
    twin, other = (repo.open_issue("Crash", crashes.python_crash(error, name)) for name in ("pick_sprocket", "parse"))
    for each in (twin, other):
        bot.settle(each)
    assert "Add a sprocket." in reply(twin)
    assert other.bot_comments == []


def test_a_learned_rule_outranks_the_built_in_symptom(bot, repo):
    issue = repo.open_issue("Crash", crashes.SYMPTOM)
    bot.command(issue, "/triage learn Convert the weights again.")
    assert crashes.RESHAPE_RULE in proposed(repo)["outranks"]
    repo.pulls[0].merge()
    issue.close()
    bot.settle(issue, by_event=False)
    assert "Convert the weights again." in reply(issue)


def test_learning_again_rewrites_the_same_rule(bot, repo, issue):
    for text in ("First.", "Second."):
        bot.command(issue, f"/triage learn {text}")
        repo.pulls[-1].merge()
    bot.settle(issue)
    assert "Second." in reply(issue)
    assert len([path for path in repo.files if path.startswith(".github/dejacrash/")]) == 1


@pytest.mark.parametrize("linked", [True, False])
def test_the_workaround_can_come_from_a_comment(bot, repo, issue, linked):
    comment = issue.comment("> the error\n\nLoad adapters first.", by="maintainer")
    bot.command(issue, f"/triage learn {comment.html_url if linked else ''}")
    assert proposed(repo)["workaround"] == "Load adapters first."


def test_a_comment_elsewhere_or_edited_since_the_command_is_refused(bot, github, repo, issue):
    elsewhere = repo.open_issue("Other", "Text").comment("Do this.")
    bot.command(issue, f"/triage learn {elsewhere.html_url}")
    comment = issue.comment("Harmless.")
    issue.comment(f"/triage learn {comment.html_url}", by="maintainer")
    with github.at(datetime.now(UTC) + timedelta(seconds=5)):
        comment.edit("Harmful.")
    bot.settle(issue)
    assert "not in this issue" in answers(issue)[0]
    assert "has changed since" in answers(issue)[1]
    assert repo.pulls == []


@pytest.mark.parametrize(
    ("body", "text", "said"),
    [
        (crashes.QUESTION, "Do this.", "no crash"),
        ("```\nSegmentation fault (core dumped)\n```", "Do this.", "too little to tell"),
        (crashes.unknown_crash(), "", "needs a workaround"),
        (crashes.unknown_crash(), "x" * 5000, "too long"),
    ],
    ids=["question", "bare-signal", "no-text", "long-text"],
)
def test_what_cannot_be_learned_is_explained(bot, repo, body, text, said):
    issue = repo.open_issue("Crash", body)
    bot.command(issue, f"/triage learn {text}")
    assert said in answers(issue)[0]
    assert repo.pulls == []


@pytest.mark.parametrize("lacking", ["person", "bot"])
def test_without_write_access_the_rule_is_posted_to_paste(bot, repo, issue, lacking):
    if lacking == "person":
        repo.set_role("maintainer", "triage")
    else:
        repo.installation.permissions = {"metadata": "read", "issues": "write", "contents": "read"}
    bot.command(issue, "/triage learn Call `thaw()`.")
    pasted = answers(issue)[0].split("```yaml\n")[1].split("\n```")[0]
    assert check_rules(load_rules([("pasted.yml", pasted.encode())]), builtin_knowledge()) == []
    assert repo.pulls == []


@pytest.mark.parametrize("step", ["/git/refs$", "/contents/", "/pulls$", "/comments$"])
def test_one_pull_request_whichever_write_is_cut_off(bot, github, repo, issue, step):
    bot.look(issue)
    issue.comment("/triage learn Call `thaw()`.", by="maintainer")
    github.faults.add("PUT" if step == "/contents/" else "POST", step, status=502, after=step != "/comments$")
    with pytest.raises(UnavailableError):
        bot.look(issue)
    bot.settle(issue)
    assert proposed(repo)["workaround"] == "Call `thaw()`."
    assert len(answers(issue)) == 1
