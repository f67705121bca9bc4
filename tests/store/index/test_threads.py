"""What the index keeps of a thread, and what it derives from it."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import text, update

from bot.extract import Crash, Frame, Post
from bot.history.cases import Case
from bot.history.outcomes import Fix, Standing
from bot.history.records import Record, make_record
from bot.report.decisions import Decisions
from bot.report.reading import Report, read_thread
from bot.report.thread import Comment, Issue
from bot.store import tables
from bot.store.database import connect, open_database
from bot.store.index.crashes import CrashIndex, Reception, Sighting
from bot.store.repositories import forget_repositories, register_repository
from tests.support import crashes

NOON = datetime(2025, 6, 2, 12, tzinfo=UTC)
ISSUE = Issue(crashes.unknown_crash(), 12, "acme/widget", "Crash", "reporter", created_at=NOON, updated_at=NOON)


@pytest.fixture
def index(database_url):
    engine = open_database(database_url)
    register_repository(engine, 1, "acme/widget", 1)
    yield CrashIndex(engine, 1)
    engine.dispose()


def read(issue=ISSUE, log="", **options):
    posts = [Post(issue.body + log)] if log else None
    return make_record(issue, read_thread(issue, posts), posts=posts or (), **options)


def save(index, record, read_at=1, **options):
    index.save([Sighting(record, NOON, read_at, **options)])
    return next(index.records(numbers=[record.number]), None)


def age(index):
    with index.engine.begin() as connection:
        connection.execute(update(tables.issues).values(extractor=0))


def test_a_stored_reading_is_the_live_one_however_long_the_thread(index):
    comments = (Comment(1, "nul \x00", "maintainer", by_member=True), Comment(2, "I set FAR_DOWN=1", "reporter"))
    record = read(replace(ISSUE, body=ISSUE.body + "\n\nMore words." * 2000, comments=comments))
    assert save(index, record) == record


def test_a_new_extractor_reads_the_stored_thread_and_its_logs(index):
    record = read(replace(ISSUE, body="See the log."), "\n\n" + crashes.CONFIRMED)
    save(index, replace(record, report=Report((Crash("python", "error", "misread", fingerprint="old"),))))
    age(index)
    assert list(index.records()) == [record]
    index.read_again()
    assert (index.issues_with("old"), index.issues_with(record.report.primary.fingerprint)) == ([], [12])


def test_a_read_without_the_attached_log_keeps_what_it_gave_and_updates_the_rest(index):
    issue = replace(ISSUE, body="See the log.")
    whole = save(index, read(issue, "\n\n" + crashes.CONFIRMED))
    later = save(index, read(replace(issue, state="closed")), 2, partial=True)
    assert (later.report, later.state) == (whole.report, "closed")
    assert save(index, read(issue), 3) is None


def test_rejections_are_counted_by_rule_and_outlast_a_backfill(index):
    for number, rejected in ((1, ["a"]), (2, []), (3, ["a"])):
        save(index, read(replace(ISSUE, number=number), told=["a", "b"], rejected=rejected))
    save(index, read(replace(ISSUE, number=1)), 2, knows_reception=False)
    index.forget(3)
    assert index.rejections() == {"a": Reception(told=(1, 2), rejected=(1,))}


def test_a_closer_holds_until_the_issue_is_reopened(index):
    closed = read(replace(ISSUE, state="closed", closed_at=NOON))
    save(index, closed)
    assert index.awaiting_closer(9) == [12]
    index.note_standings({12: Standing("closed", "completed", NOON, Fix(30))})
    assert (save(index, closed, 2).outcome.fix, index.awaiting_closer(9)) == (Fix(30), [])
    assert (save(index, read(), 3).outcome.fix, save(index, closed, 4).outcome.fix) == (None, None)


def test_the_full_text_index_follows_edits_and_purges(index):
    def found(title):
        words = Case.of(read(Issue("", title=title))).words
        return [number for numbers in index.past().catalogue.holders(words, None, 9).values() for number in numbers]

    save(index, read(replace(ISSUE, title="Alpaca")))
    save(index, read(replace(ISSUE, title="Vicuna")), 2)
    assert (found("alpaca"), found("vicuna")) == ([], [12])
    forget_repositories(index.engine, 1)
    assert found("vicuna") == []


def test_a_row_of_the_first_schema_stays_whole_and_linked_until_it_is_read_again(database_url):
    engine = connect(database_url)
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "bot.store:migrations")
        command.upgrade(config, "0001")
        stored = {"record": Path(__file__).with_name("record-1.json").read_text()}
        connection.execute(text("INSERT INTO repositories (id, name) VALUES (1, 'acme/widget')"))
        connection.execute(text("INSERT INTO issues VALUES (1, 12, 0, 0, 2, 0, :record)"), stored)
        connection.execute(text("INSERT INTO fingerprints VALUES (1, 'v1:0a1b', 12)"))
    engine.dispose()
    index = CrashIndex(open_database(database_url), 1)
    frame = Frame("load", "libwidget.so", "load.cc", 88)
    crash = Crash("gdb", "SIGSEGV", "Segmentation fault", (frame,), frame, "v1:0a1b", "log", "lines", 2, False)
    released = Record(
        number=12,
        title="Crash",
        url="https://github.com/acme/widget/issues/12",
        state="closed",
        created_at=NOON,
        report=Report((crash,), "Crash on load", {"vllm": ("0.9.1",)}, ("vllm",)),
        decisions=Decisions(True, True, True, "a-rule", (7,), frozenset({"links"}), {101: "links"}),
        commenters=("maintainer",),
        member_commented=True,
    )
    index.read_again()
    assert list(index.records()) == [released]
    (link,) = index.past().recall(Case.of(replace(released, number=13, decisions=Decisions()))).links
    assert (link.number, link.state) == (12, "closed")
    assert save(index, read()) == read()
    index.engine.dispose()
