"""The same questions, asked of the stored index on each database and of a file's replay."""

import os
import pickle
import subprocess
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from bot.history.cases import Case
from bot.history.records import make_record
from bot.history.twins import TwinVerdict
from bot.report.decisions import LINKS, NO_DECISIONS, Decisions
from bot.report.reading import read_thread
from bot.report.thread import Comment, Issue
from bot.source.repository import Source
from bot.store.database import open_database
from bot.store.index import replay as replay_module
from bot.store.index.crashes import CrashIndex, Sighting
from bot.store.index.replay import open_replay
from bot.store.repositories import register_repository
from bot.triage.reply.earlier import seen_before
from tests.support import crashes
from tests.support.databases import KINDS, fresh_database

START = datetime(2025, 1, 1, tzinfo=UTC)
CRASH = crashes.unknown_crash()


def day(number):
    return START + timedelta(days=number)


def record(number, body=CRASH, *says, repo="acme/widget", title="Crash", decisions=NO_DECISIONS, **fields):
    """Opened on the day of its number. With something that a maintainer `says`, or a closer, closed hours later."""
    url = f"https://github.com/{repo}/issues/{number}"
    if says or "closed_by" in fields:
        fields = {"state": "closed", "closed_at": day(number + 0.5), **fields}
    comments = tuple(Comment(70, each, "maintainer", by_member=True, created_at=day(number + 0.2)) for each in says)
    issue = Issue(body, number, repo, title, "reporter", created_at=day(number), url=url, comments=comments, **fields)
    return make_record(issue, read_thread(issue), decisions)


@pytest.fixture(params=[*KINDS, "replay"])
def past_of(request, tmp_path):
    with ExitStack() as stack:

        def replayed(*records, source=None):
            replay = stack.enter_context(open_replay(source))
            for each in records:
                replay.remember(pickle.loads(pickle.dumps(Case.of(each))))
            return replay.past_of(Case.of(record(1)))

        def stored(*records, source=None):
            engine = open_database(stack.enter_context(fresh_database(request.param, tmp_path)))
            stack.callback(engine.dispose)
            for each in records:
                repo_id = 2**31 + (each.thread.repo != "acme/widget")
                register_repository(engine, repo_id, each.thread.repo, None)
                CrashIndex(engine, repo_id).save([Sighting(each, START, 0)])
            return CrashIndex(engine, 2**31).past(source)

        yield replayed if request.param == "replay" else stored


def recall(past, body=CRASH, number=90, **options):
    return past.recall(Case.of(record(number, body)), **options)


def links(found):
    return [each.number for each in found.links]


def said(found):
    return "".join(seen_before(found.links, NO_DECISIONS, False, found.fixed))


def test_a_link_goes_to_the_answer_and_solved_issues_come_first(past_of):
    found = recall(past_of(record(1), record(2, CRASH, "That card is not supported."), record(3), record(4), record(5)))
    assert (links(found), found.seen_before) == ([2, 1, 4], (1, 4, 5))
    assert "#2, where [this comment](https://redirect.github.com/acme/widget/issues/2#issuecomment-70)" in said(found)


def test_only_an_issues_own_error_is_linked_and_only_in_its_repository(past_of):
    found = recall(past_of(record(1, "It is slow.", CRASH), record(2, repo="rival/gadget")))
    assert (links(found), found.seen_before) == ([], (1,))


def test_a_duplicate_leads_to_its_original_and_a_circle_ends(past_of):
    circle = [record(3, CRASH, "Duplicate of #4"), record(4, CRASH, "Duplicate of #3")]
    found = recall(past_of(record(1, "It dies.", closed_by=30), record(2, CRASH, "Duplicate of #1"), *circle))
    assert (links(found), found.fixed.fix.pull) == ([1, 3, 4], 30)


@pytest.mark.parametrize(
    "history",
    [
        [record(n, CRASH, f"It is caused by setting {n}.") for n in (1, 2, 3)],
        [record(n, closed_by=30 + n) for n in (1, 2, 3)],
        [record(n, CRASH, "Closing.") for n in range(1, 6)],
        [record(1, closed_by=30), record(2, decisions=Decisions(withdrawn=frozenset({LINKS})))],
    ],
)
def test_a_catch_all_gets_no_links_and_no_fix(past_of, history):
    found = recall(past_of(*history))
    assert (found.is_catch_all, links(found), found.fixed, bool(found.seen_before)) == (True, [], None, True)


def test_reports_that_were_told_to_upgrade_show_no_other_cause(past_of):
    told = (record(n, CRASH, "This was fixed in 1.2.") for n in range(2, 9))
    assert recall(past_of(record(1, closed_by=30), *told)).fixed.issue.number == 1


def test_two_fixes_are_linked_and_neither_is_promised(past_of):
    found = recall(past_of(record(1, closed_by=30), record(2, closed_by=31)))
    assert (links(found), found.fixed) == ([2, 1], None)


def test_a_symptom_keeps_only_what_a_maintainer_named_or_the_reply_has(past_of):
    past = past_of(record(1, closed_by=30), record(2), record(3))
    assert links(recall(past, symptom=True)) == []
    assert links(recall(past, symptom=True, linked_before=[2])) == [2]
    assert recall(past, symptom=True, same=[1]).fixed.fix.pull == 30


@pytest.mark.parametrize(
    ("named", "verdict", "words"),
    [
        (
            "widget 1.1.0",
            TwinVerdict.UPGRADE,
            "**The same error was fixed in 1.2.0** (#1). This report names 1.1.0, so",
        ),
        (
            "widget 1.2.0",
            TwinVerdict.REGRESSION,
            "**This may be a regression.** The same error was fixed in 1.2.0 (#1)",
        ),
        ("widget 1.3.0.dev4", TwinVerdict.UNKNOWN, "Check whether"),
        ("numpy 1.1.0", TwinVerdict.UNKNOWN, "Check whether"),
    ],
)
def test_a_stated_release_is_a_rule_for_any_project(past_of, named, verdict, words):
    past = past_of(record(1, CRASH, "/triage fixed 1.2.0", state="open", decisions=Decisions(fixed="1.2.0")))
    found = recall(past, f"I am using {named}.\n\n{CRASH}")
    assert found.fixed.verdict is verdict
    assert words in said(found)


@pytest.fixture
def git(tmp_path):
    def run(on_day, *arguments):
        stamps = {f"GIT_{who}_DATE": day(on_day).isoformat() for who in ("AUTHOR", "COMMITTER")}
        command = ["git", "-C", tmp_path, "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | stamps)

    run(0, "init")
    run(0, "commit", "--allow-empty", "-m", "Begin")
    run(0, "tag", "v1.1.0")
    run(5, "commit", "--allow-empty", "-m", "Thaw the table (#30)\n\nFixes #1")
    return run


def release(git, on_day):
    git(on_day, "commit", "--allow-empty", "-m", "Prepare a release")
    git(on_day, "tag", "v1.2.0")


def test_a_fix_in_git_becomes_upgrade_and_then_regression(past_of, git, tmp_path):
    def verdict_on(version):
        return said(recall(past_of(record(1), source=Source.open(tmp_path)), f"widget {version}\n\n{CRASH}"))

    assert verdict_on("1.1.0") == "**The same error was fixed by #30** (#1). The fix is not released yet."
    release(git, 10)
    assert verdict_on("1.1.0").endswith("by #30, in v1.2.0** (#1). This report names 1.1.0, so upgrade to v1.2.0.")
    assert verdict_on("1.2.0").startswith("**This may be a regression.**")


def test_a_fix_is_not_called_unreleased_when_git_cannot_list_the_tags(past_of, git, tmp_path):
    release(git, 10)
    (tmp_path / ".git/refs/tags/v1.3.0").write_text("1" * 40)  # an object that is missing
    found = recall(past_of(record(1), source=Source.open(tmp_path)))
    assert said(found).endswith("(#1). Check whether the version that you run has that fix.")


def test_nor_in_a_repository_that_tags_no_releases(past_of, git, tmp_path):
    git(6, "tag", "--delete", "v1.1.0")
    found = recall(past_of(record(1), source=Source.open(tmp_path)))
    assert said(found).endswith("(#1). Check whether the version that you run has that fix.")


def test_a_fix_that_was_reverted_is_linked_but_not_promised(past_of, git, tmp_path):
    git(6, "commit", "--allow-empty", "-m", 'Revert "Thaw the table (#30)" (#31)')
    release(git, 10)
    found = recall(past_of(record(1), source=Source.open(tmp_path)), f"widget 1.1.0\n\n{CRASH}")
    assert found.fixed is None
    assert [each.number for each in found.links] == [1]


def test_a_replay_knows_of_a_revert_only_from_its_day(git, tmp_path):
    git(9, "commit", "--allow-empty", "-m", 'Revert "Thaw the table (#30)" (#31)')
    with open_replay(Source.open(tmp_path)) as replay:
        replay.remember(Case.of(record(1)))
        cases = [Case.of(record(number)) for number in (7, 12)]
        assert [bool(replay.past_of(each).recall(each).fixed) for each in cases] == [True, False]


def test_a_replay_sees_only_what_had_happened(git, tmp_path):
    release(git, 10)
    with open_replay(Source.open(tmp_path)) as replay:
        replay.remember(Case.of(record(1)))
        cases = [Case.of(record(number, f"widget 1.1.0\n\n{CRASH}")) for number in (3, 7, 12)]
        found = [replay.past_of(each).recall(each) for each in cases]
    assert [each.fixed and each.fixed.verdict for each in found] == [None, TwinVerdict.UNRELEASED, TwinVerdict.UPGRADE]
    assert found[0].links[0].state == "open"


def test_a_fix_that_is_stated_on_the_issue_itself_needs_no_twin(past_of):
    case = Case.of(record(2, "It dies.", decisions=Decisions(fixed="#30")))
    past = past_of(record(1, "It is slow."))
    found = past.recall(case)
    # A replay answers as when the issue was opened, which was before any command.
    assert said(found).startswith("**A maintainer says that this was fixed by #30.**") is not past.replaying


SIMILAR = [
    record(1, "It is slow.", title="Tokenizer drops emoji"),
    record(2, "It is slow.", title="Adapter table frozen after hot reload"),
    record(3, title="Server dies"),
    record(4, title="Adapter hot reload", repo="rival/gadget"),
]


def test_similar_reports_are_ranked_by_error_and_by_text(past_of):
    case = Case.of(record(90, title="Hot reload of an adapter"))
    assert [(each.number, each.title) for each in past_of(*SIMILAR).similar(case)] == [
        (3, "Server dies"),
        (2, "Adapter table frozen after hot reload"),
    ]


@pytest.mark.parametrize("title", ['" OR * NEAR( -', "a:b & !c | 'd", "nul \x00 汉字汉字 😱", ""])
def test_no_title_is_a_query(past_of, title):
    past = past_of(record(1, title=title))
    assert past.similar_numbers(Case.of(record(90, title=title))) == [1]


def test_a_replay_ranks_alike_when_its_words_outgrow_the_cache(monkeypatch):
    def ranks():
        with open_replay() as replay:
            for number in range(1, 100):
                case = Case.of(record(number, title=f"Kernel k{number % 5}x on model m{number % 11}x n{number}x"))
                yield replay.past_of(case).similar_numbers(case)
                replay.remember(case)

    expected = list(ranks())
    monkeypatch.setattr(replay_module, "_CACHED_WORDS", 60)
    assert list(ranks()) == expected
    assert expected[97][0] == 43  # the only one with the same kernel and model
