"""A broken config is reported once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.service.broken_config import report_broken_config
from tests.support import crashes

PATH = ".github/dejacrash.yml"


@pytest.fixture
def push(bot, repo):
    def push(config):
        repo.push({PATH: config})
        return report_broken_config(bot.workspace(repo))

    return push


def states(repo):
    return [issue.state for issue in repo.issues.values()]


def test_one_issue_follows_the_fault_until_it_is_mended(push, repo):
    assert "issue 1 says so" in push("ask: true\nhold_bak: false")
    (issue,) = repo.issues.values()
    assert f"{PATH}:2: " in issue.body
    assert "did you mean `hold_back`" in issue.body
    push("mode: loud")
    assert (f"{PATH}:1: " in issue.body, "hold_bak" in issue.body, states(repo)) == (True, False, ["open"])
    push("mode: labels")
    assert states(repo) == ["closed"]
    push("mode: loud")
    assert states(repo) == ["closed", "open"]


def test_after_a_person_closed_it_only_another_fault_opens_one(push, bot, github, repo):
    push("colour: red")
    repo.issues[1].close()
    bot.lose_database()
    github.calls.clear()
    push("# moved down\ncolour: red")
    assert github.writes == []
    push("shape: round")
    assert states(repo) == ["closed", "open"]


def test_without_the_database_it_is_neither_doubled_nor_left_open(push, bot, github, repo):
    push("colour: red")
    bot.lose_database()
    github.calls.clear()
    push("colour: red")
    assert github.writes == []
    bot.lose_database()
    push("ask: true")
    assert states(repo) == ["closed"]


@pytest.mark.parametrize("config", ["ask: true", "colour: red"])
def test_while_nothing_changes_it_reads_only_the_config(push, bot, github, repo, config):
    push(config)
    space = bot.workspace(repo)
    assert len(space.custom.problems) == space.custom.config_is_broken
    github.calls.clear()
    assert (report_broken_config(space), github.calls) == (None, [])


@pytest.mark.parametrize(
    "config", ["mode: dry-run\ncolour: red", "mode: dryrun", "{ask: [, mode: 'Dry-Run'", "\ufeffmode: dry-run\r\n\tx"]
)
def test_a_config_that_still_says_dry_run_is_only_logged(push, github, config):
    assert "dry run" in push(config)
    assert github.writes == []


def test_a_dry_run_that_is_commented_out_does_not_count(push, repo):
    push("# mode: dry-run\ncolour: red")
    assert states(repo) == ["open"]


def test_it_is_never_triaged(push, bot, github, repo):
    push("'Segmentation fault (core dumped)': 1")
    repo.push({PATH: "ask: true"})
    repo.issues[1].comment("```\nSegmentation fault (core dumped)\n```")
    github.calls.clear()
    bot.settle(repo.issues[1])
    assert (github.writes, bot.workspace(repo).index.counts()) == ([], (0, 0))


def test_a_502_and_a_race_leave_one(bot, github, repo):
    repo.push({PATH: "colour: red"})
    github.faults.add("POST", "/issues$", status=502, after=True)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: report_broken_config(bot.workspace(repo)), range(3)))
    assert states(repo) == ["open"]


def test_a_look_says_why_it_did_nothing(bot, repo):
    repo.push({".github/dejacrash.yml": "component: []"})
    outcome = bot.look(repo.open_issue("Crash", crashes.CONFIRMED))
    assert (outcome.writes, ["config is broken" in each for each in outcome.warnings]) == ([], [True])
