from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import update

from bot.extract import Crash
from bot.history.records import Record
from bot.report.decisions import Decisions
from bot.report.reading import Report
from bot.report.thread import Comment, Issue
from bot.store import tables
from bot.store.database import open_database
from bot.store.digest_lock import digest_lock
from bot.store.index.crashes import CrashIndex, Sighting
from bot.store.index.staging import StagedComments
from bot.store.repositories import forget_repositories, register_repository, update_repository

NOON = datetime(2025, 6, 2, 12, tzinfo=UTC)
LARGE_ID = 2**40


@pytest.fixture
def engine(database_url):
    engine = open_database(database_url)
    register_repository(engine, LARGE_ID, "acme/widget", 1)
    register_repository(engine, 2, "rival/gadget", 2)
    yield engine
    engine.dispose()


@pytest.fixture
def index(engine):
    return CrashIndex(engine, LARGE_ID)


def seen(number, *fingerprints, updated=0, read=10, **changes):
    """Times are seconds after noon."""
    crashes = tuple(Crash("python", "KeyError", each, fingerprint=each) for each in fingerprints)
    record = Record(number, "Crash", None, "open", NOON, Report(crashes), Decisions(), (), False)
    return Sighting(replace(record, **changes), NOON + timedelta(seconds=updated), NOON.timestamp() + read)


def test_a_fingerprint_finds_its_issues_in_one_repository(engine, index):
    index.save([seen(9, "a"), seen(3, "b", "a", "a"), seen(5, "b"), seen(6)])
    CrashIndex(engine, 2).save([seen(4, "a")])
    assert (index.issues_with("a"), index.issues_with("a", before=9), index.counts()) == ([3, 9], [3], (4, 3))
    index.forget(3)
    assert (index.issues_with("a"), index.counts()) == ([9], (3, 2))


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("older", [{"updated": 0, "read": 99}, {"updated": 5, "read": 6}])
def test_a_write_from_an_older_read_loses(index, older, order):
    index.save([seen(1, "old", **older), seen(1, "new", updated=5, read=7)][::order])
    assert (index.issues_with("old"), index.issues_with("new")) == ([], [1])


def test_writers_at_the_same_time_leave_the_newest(index):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda turn: index.save([seen(1, str(turn), updated=turn)]), range(24)))
    assert [turn for turn in range(24) if index.issues_with(str(turn))] == [23]


def test_it_knows_which_listed_issues_it_is_behind_on(engine, index):
    index.save([seen(1), seen(2), seen(3, read=0.5), seen(4)])
    with engine.begin() as connection:
        connection.execute(update(tables.issues).filter_by(number=4).values(extractor=0))
    listed = [Issue("", number, updated_at=NOON + timedelta(seconds=number == 2)) for number in range(1, 6)]
    assert [issue.number for issue in index.outdated(listed)] == [2, 3, 4, 5]


def test_records_come_in_order_across_batches(index):
    index.save(seen(number, "a", created_at=NOON + timedelta(days=number)) for number in range(401, 0, -1))
    assert [record.number for record in index.records()] == list(range(1, 402))
    assert [record.number for record in index.records(since=NOON + timedelta(days=400))] == [400, 401]
    assert [record.number for record in index.records(numbers=[7, 999])] == [7]


def test_any_text_survives(index):
    sighting = seen(1, "a", title="nul \x00, quote ', 汉字 😱")
    index.save([sighting])
    assert list(index.records()) == [sighting.record]


def test_staged_comments_come_back_in_order_with_their_last_edit(engine):
    staged, others = StagedComments(engine, LARGE_ID), StagedComments(engine, 2)
    first, second = Comment(LARGE_ID, "nul \x00", created_at=NOON), Comment(LARGE_ID + 1, "before")
    others.add([(1, first)])
    staged.add([(1, second), (1, first), (2, Comment(3, "elsewhere"))])
    staged.add([(1, replace(second, body="after"))])
    assert staged.of([1]) == {1: [first, replace(second, body="after")]}
    staged.clear()
    assert (staged.of([1, 2]), others.of([1])) == ({}, {1: [first]})


def test_forgetting_an_installation_purges_its_rows_alone(engine, index):
    for each in (index, CrashIndex(engine, 2)):
        each.save([seen(1, "a")])
    StagedComments(engine, LARGE_ID).add([(1, Comment(1, "text"))])
    forget_repositories(engine, 1)
    assert (index.counts(), index.issues_with("a"), StagedComments(engine, LARGE_ID).of([1])) == ((0, 0), [], {})
    assert CrashIndex(engine, 2).issues_with("a") == [1]


def test_the_digests_lock_admits_one_at_a_time_and_outlasts_a_dead_holder(engine):
    update_repository(engine, 2, digest_locked_until=NOON.timestamp())
    inside = []

    def hold(worker):
        with digest_lock(engine, 2):
            inside.append(worker)
            CrashIndex(engine, 2).counts()
            inside.append(worker)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(hold, range(4)))
    assert inside[::2] == inside[1::2]
