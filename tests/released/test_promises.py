"""What a release stored still opens whole, and what it offered is still there. See record.py."""

import importlib
import json
import re
import sqlite3
from itertools import pairwise
from pathlib import Path

import pytest
from sqlalchemy import create_engine, text

from bot.extract import extract_crashes
from bot.store.database import open_database
from bot.store.index.crashes import CrashIndex
from bot.store.repositories import register_repository
from tests.released.interface import interface, run
from tests.support import crashes
from tests.support.bot import answers, replies

RELEASE = Path(__file__).with_name("3ce81c8")
REPO_ID = 100001
THREADS = [json.loads(line) for line in (RELEASE / "threads.jsonl").read_text().splitlines()]


def test_commands_flags_routes_keys_and_rule_ids(tmp_path):
    offered = set((RELEASE / "interface.txt").read_text().splitlines())
    assert offered - interface(RELEASE / "threads.jsonl", tmp_path) == set()


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("bot.extract.formats.base", ["Finding", "Format"]),
        ("bot.extract.pattern", ["Pattern"]),
        ("bot.extract.stack", ["read_stack", "rows_matching"]),
    ],
)
def test_documented_imports(module, names):
    assert all(callable(getattr(importlib.import_module(module), name)) for name in names)


def restore(url):
    if url.startswith("sqlite"):
        with sqlite3.connect(url.removeprefix("sqlite:///")) as connection:
            connection.executescript((RELEASE / "sqlite.sql").read_text())
        connection.close()
    else:
        engine = create_engine(url)
        with engine.begin() as connection:
            connection.connection.cursor().execute((RELEASE / "postgresql.sql").read_text())
        engine.dispose()


def test_the_database_opens_whole(database_url):
    restore(database_url)
    engine = open_database(database_url)
    index = CrashIndex(engine, REPO_ID)
    records = {record.number: record for record in index.records()}
    assert index.counts() == (8, 7)
    assert [record.title for record in records.values()] == [thread["title"] for thread in THREADS[:7]]
    for thread in THREADS[:7]:
        stored, live = records[thread["number"]].report.primary, extract_crashes(thread["body"])[0]
        assert (stored.fingerprint, stored.message, stored.frames) == (live.fingerprint, live.message, live.frames)
    assert records[1].report.versions["executorch"] == ("1.0.0rc2",)
    assert index.issues_with(records[2].report.primary.fingerprint) == [2, 3]
    assert records[2].decisions.taught
    assert records[4].decisions.withdraws(crashes.FP16_RULE)
    assert records[5].decisions.same == (1,)
    assert records[6].decisions.ignored
    assert register_repository(engine, REPO_ID, "acme/widget", None).digest_week == "2026-12-18"
    with engine.connect() as connection:
        assert connection.scalar(text("SELECT count(*) FROM unasked_replies")) == 6
    engine.dispose()


def test_the_rule_files_pass_and_still_speak():
    assert "Passed" in run("rules", "check", RELEASE / "dejacrash")
    lines = run("scan", RELEASE / "threads.jsonl", "--json", "--knowledge", RELEASE / "dejacrash").splitlines()
    said = [json.loads(line)["comment"] for line in lines]
    assert "Load adapters before `freeze()`." in said[2]
    assert "Compare the head count" in said[4]
    assert "Replace `seven`." in said[6]


@pytest.fixture
def issues(repo, bot):
    """The repository as the release left it."""
    files = (path for path in RELEASE.rglob("*.yml"))
    repo.push({f".github/{path.relative_to(RELEASE).as_posix()}": path.read_text() for path in files})
    login, made = bot.app.login, []
    for thread in THREADS:
        issue = repo.open_issue(thread["title"], thread["body"])
        posts = [issue, *(issue.comment(each["body"], by=each["user"]) for each in thread["comments"])]
        for post, recorded in zip(posts, [thread, *thread["comments"]], strict=True):
            for content in recorded["reactions"]:
                post.react(content, by=login)
        for before, after in pairwise(posts):
            # Markers name comments by ids, which this stand-in hands out anew.
            after.body = re.sub(r"(?<=command=)\d+", str(before.id), after.body)
            before.body = re.sub(r"(?<=wrong=)\d+", str(after.id), before.body)
        for label in thread["labels"]:
            issue.add_label(label, by=login)
        made.append(issue)
    return made


def test_the_config_and_rules_have_no_fault(issues, repo, bot):
    custom = bot.workspace(repo).custom
    assert custom.problems == []
    assert (custom.config.digest.day, custom.config.labels.unmatched) == ("friday", "needs triage")
    assert len(custom.own_rules.rules) == 3


def test_its_replies_answers_and_decisions_are_recognised(issues, bot):
    before = [(len(replies(issue)), answers(issue)) for issue in issues]
    for issue in issues:
        bot.settle(issue)
    assert [(len(replies(issue)), answers(issue)) for issue in issues][2:] == before[2:]
    assert len(replies(issues[0])) == 1
    assert answers(issues[1]) == before[1][1]
    assert "withdrew" in replies(issues[3])[0].body
    assert "#1" in replies(issues[4])[0].body
    assert issues[5].labels == []
