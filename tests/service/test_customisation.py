"""A repository's own config and rules."""

import pytest

from tests.support import crashes
from tests.support.bot import answers, replies, reply
from tests.support.rules import rule_file

CONFIG = ".github/dejacrash.yml"


def answered(bot, repo, files, body=crashes.CONFIRMED):
    repo.push(files)
    issue = repo.open_issue("Crash", body)
    bot.settle(issue)
    return issue


@pytest.mark.parametrize("path", [CONFIG, ".github/dejacrash.yaml"])
def test_labels_mode_replies_only_to_triage(bot, repo, path):
    issue = answered(bot, repo, {path: "\ufeffmode: labels\r\n"})
    assert (issue.labels, issue.bot_comments) == (["crash", "crash: known"], [])
    bot.command(issue, "/triage")
    assert crashes.FP16_RULE in reply(issue)


def test_a_dry_run_plans_writes_and_makes_none(bot, github, repo):
    issue = answered(bot, repo, {CONFIG: "mode: dry-run"})
    issue.comment("/triage\n/triage learn Do this.", by="maintainer")
    planned = "\n".join(map(str, bot.look(issue).writes))
    assert f"post a reply (rules: {crashes.FP16_RULE})" in planned
    assert "add the labels crash, crash: known" in planned
    assert github.writes == []


def test_a_broken_config_silences_the_bot_and_explain_names_the_fault(bot, github, repo):
    issue = answered(bot, repo, {CONFIG: "ask: true\nmdoe: labels\n"})
    assert github.writes == []
    bot.command(issue, "/triage explain")
    assert f"{CONFIG}:2: `mdoe`: unknown key; did you mean `mode`?" in answers(issue)[0]
    assert (issue.labels, replies(issue)) == ([], [])


def test_a_mode_left_empty_does_not_fall_back_to_commenting(bot, github, repo):
    answered(bot, repo, {CONFIG: "mode:\nask: true\n"})
    assert github.writes == []


def test_a_broken_rule_is_skipped_and_the_rest_works(bot, repo):
    files = {
        ".github/dejacrash/broken.yml": "id: x\nid: y",
        ".github/dejacrash/good.yml": rule_file(),
        CONFIG: "disabled_rules: [widget-frozn]",
    }
    issue = answered(bot, repo, files, crashes.unknown_crash())
    assert "widget-frozen" in reply(issue)
    bot.command(issue, "/triage explain")
    assert ".github/dejacrash/broken.yml:2: duplicate key" in answers(issue)[0]
    assert "did you mean `widget-frozen`?" in answers(issue)[0]


def test_an_override_counts_from_the_next_event_and_only_in_its_repository(bot, github, repo):
    override = ".github/dejacrash/ours.yml"
    issue = answered(bot, repo, {override: f"id: {crashes.FP16_RULE}\nworkaround: First."})
    assert "First." in reply(issue)
    assert len([call for call in github.reads if call.path.endswith("ours.yml")]) == 1
    repo.push({override: f"id: {crashes.FP16_RULE}\nworkaround: Second."})
    bot.settle(issue)
    assert "Second." in reply(issue)
    assert "Second." not in reply(answered(bot, github.create_repo("acme/other"), {"README.md": "Other"}))


@pytest.mark.parametrize(
    ("config", "known"),
    [(f"disabled_rules: [{crashes.FP16_RULE}]", False), ("runtimes: [mlx]", False), ("runtimes: [coremltools]", True)],
)
def test_rules_can_be_switched_off(bot, repo, config, known):
    assert bool(replies(answered(bot, repo, {CONFIG: config}))) is known


def test_label_names_and_components(bot, repo):
    repo.create_label("area/adapters")
    config = "labels: {crash: kind/crash}\ncomponents:\n  - {label: area/adapters, paths: ['widget/**']}"
    issue = answered(bot, repo, {CONFIG: config}, crashes.unknown_crash())
    assert issue.labels == ["kind/crash", "crash: unmatched", "area/adapters"]
    issue.edit(body=crashes.QUESTION)
    bot.settle(issue)
    assert issue.labels == []


def test_a_missing_trace_is_asked_for_once_and_the_answer_replaces_the_request(bot, repo):
    issue = answered(bot, repo, {CONFIG: "ask: true"}, "The app crashes on Android.")
    (request,) = replies(issue)
    assert "adb logcat" in request.body
    issue.comment("Still crashing.")
    assert list(map(str, bot.look(issue).writes)) == ["remove the label crash: needs info"]
    issue.comment(crashes.alignment_crash())
    bot.settle(issue)
    assert request not in issue.comments
    assert crashes.ALIGNMENT_RULE in reply(issue)
