"""Exactly one digest a week, whatever goes wrong."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from bot.digest.period import WEEK, Period, midnight, week_marker, week_of
from bot.errors import InputError
from bot.github.errors import UnavailableError
from bot.service.digest.posting import PostingStatus, post_digest, post_due_digest, read_digest
from bot.service.indexing.backfill import catch_up
from bot.service.runs.dispatch import Dispatcher
from bot.service.runs.jobs import Job, Kind
from tests.support import crashes, histories
from tests.support.bot import Bot

MONDAY = midnight(week_of(datetime.now(UTC), "monday"))
LAST_WEEK = Period.before(MONDAY)


def report(repo, weeks_ago=0, body=None):
    created_at = MONDAY - timedelta(days=2) - weeks_ago * WEEK
    return repo.open_issue("Crash", body or crashes.unknown_crash(), created_at=created_at)


def digests(repo):
    return [issue for issue in repo.issues.values() if issue.title.startswith("Crash digest")]


def due(bot, repo, weeks_ago=0):
    return post_due_digest(bot.workspace(repo), MONDAY - weeks_ago * WEEK + timedelta(minutes=17))


def groups(bot, repo):
    return [[each.number for each in group.reports] for group in read_digest(bot.workspace(repo), LAST_WEEK).groups]


def test_it_is_posted_with_its_label_and_then_costs_no_request(bot, github, repo):
    report(repo)
    posting = due(bot, repo)
    (digest,) = digests(repo)
    assert (posting.status, posting.body, digest.labels) == (PostingStatus.POSTED, digest.body, ["crash: digest"])
    assert repo.label("crash: digest").description
    space = bot.workspace(repo)
    github.calls.clear()
    assert post_due_digest(space, MONDAY + timedelta(days=6.9)).status is PostingStatus.NOT_DUE
    assert github.calls == []


def test_it_is_posted_before_last_weeks_is_closed(bot, github, repo):
    report(repo, 1), report(repo)
    due(bot, repo, 1)
    github.calls.clear()
    due(bot, repo)
    assert [write.method for write in github.writes] == ["POST", "PATCH"]
    assert [digest.state for digest in digests(repo)] == ["closed", "open"]


def test_a_digest_that_a_person_reopened_stays_open(bot, repo):
    report(repo, 1), report(repo)
    due(bot, repo, 1)
    digests(repo)[0].close()
    digests(repo)[0].reopen()
    due(bot, repo)
    assert [digest.state for digest in digests(repo)] == ["open", "open"]


def test_it_is_recognised_when_closed_unlabelled_and_the_database_is_lost(bot, github, repo):
    report(repo)
    due(bot, repo)
    digests(repo)[0].remove_label("crash: digest")
    digests(repo)[0].close()
    bot.lose_database()
    github.calls.clear()
    assert due(bot, repo).status is PostingStatus.ALREADY_POSTED
    assert github.writes == []


def test_a_strangers_marker_neither_stops_it_nor_gets_their_issue_closed(bot, repo):
    report(repo)
    forged = [repo.open_issue("Mine", f"{week_marker((MONDAY - age).date())}\nHello") for age in (0 * WEEK, WEEK)]
    assert due(bot, repo).status is PostingStatus.POSTED
    assert [issue.state for issue in forged] == ["open", "open"]


@pytest.mark.parametrize("created", [True, False])
def test_a_502_on_creating_it_leaves_one(bot, github, repo, created):
    report(repo)
    github.faults.add("POST", "/issues$", status=502, after=created)
    if not created:
        with pytest.raises(UnavailableError):
            due(bot, repo)
    assert due(bot, repo).status is PostingStatus.POSTED
    assert len(digests(repo)) == 1


def test_a_failure_to_close_last_weeks_is_made_up_for(bot, github, repo):
    report(repo, 1), report(repo)
    due(bot, repo, 1)
    github.faults.add("PATCH", "/issues/", status=502)
    with pytest.raises(UnavailableError):
        due(bot, repo)
    due(bot, repo)
    assert [digest.state for digest in digests(repo)] == ["closed", "open"]


def test_several_workers_post_one(bot, github, repo):
    report(repo)
    github.faults.add("POST", "/issues$", delay=0.3)
    with ThreadPoolExecutor(4) as pool:
        statuses = [posting.status for posting in pool.map(lambda _: due(bot, repo), range(4))]
    assert statuses.count(PostingStatus.POSTED) == len(digests(repo)) == 1


def test_a_race_without_a_shared_database_leaves_one_open(bot, github, repo, tmp_path_factory):
    report(repo)
    rival = Bot(github, tmp_path_factory.mktemp("rival"))
    github.faults.add("POST", "/issues$", hook=lambda: due(rival, repo))
    due(bot, repo)
    rival.engine.dispose()
    assert [digest.state for digest in digests(repo)] == ["open", "closed"]


def test_after_downtime_only_the_latest_week_is_posted(bot, repo):
    for weeks_ago in (3, 2, 1, 0):
        report(repo, weeks_ago)
    due(bot, repo, 3)
    due(bot, repo)
    assert [digest.title for digest in digests(repo)] == [f"Crash digest, {LAST_WEEK.back(age)}" for age in (3, 0)]


def test_changing_the_day_does_not_post_twice_in_a_week(bot, repo):
    report(repo, 1)
    due(bot, repo, 1)
    repo.push({".github/dejacrash.yml": "digest: {day: tuesday}"})
    bot.lose_database()
    assert post_due_digest(bot.workspace(repo), MONDAY - timedelta(days=5)).status is PostingStatus.ALREADY_POSTED


def test_an_empty_week_writes_nothing(bot, github, repo):
    report(repo, 1), report(repo, body=crashes.QUESTION)
    assert due(bot, repo).status is PostingStatus.EMPTY
    assert github.writes == []


def test_a_week_that_ended_before_the_installation_is_skipped(bot, repo):
    report(repo)
    bot.workspace(repo).note(watched_since=MONDAY.timestamp() + 1)
    assert due(bot, repo).status is PostingStatus.NOT_DUE


@pytest.mark.parametrize(
    ("config", "unasked", "asked"),
    [
        ("mode: dry-run", PostingStatus.DRY_RUN, PostingStatus.DRY_RUN),
        ("mode: dryrun", PostingStatus.BROKEN_CONFIG, PostingStatus.BROKEN_CONFIG),
        ("mode: labels", PostingStatus.DISABLED, PostingStatus.POSTED),
        ("digest: {enabled: false}", PostingStatus.DISABLED, PostingStatus.POSTED),
    ],
)
def test_the_config_holds_it_back(bot, github, repo, config, unasked, asked):
    report(repo)
    repo.push({".github/dejacrash.yml": config})
    assert due(bot, repo).status is unasked
    assert github.writes == []
    space = bot.workspace(repo)
    assert post_digest(space, read_digest(space, LAST_WEEK)).status is asked
    assert bool(github.writes) == (asked is PostingStatus.POSTED)


def test_always_posts_it_in_labels_mode_with_what_was_only_labelled(bot, repo):
    repo.push({".github/dejacrash.yml": "mode: labels\ndigest: {enabled: always}"})
    bot.settle(report(repo, body=crashes.CONFIRMED))
    assert due(bot, repo).status is PostingStatus.POSTED
    assert f"`#1` `Crash`: `{crashes.FP16_RULE}`; the mode is labels" in digests(repo)[0].body


def test_a_rule_that_stopped_speaking_is_listed_until_it_is_trusted(bot, repo):
    for _ in range(3):
        issue = report(repo, body=crashes.CONFIRMED)
        bot.settle(issue)
        issue.comment("/triage wrong", by="maintainer")
        bot.settle(issue)
    corrected = dry_run_body(bot, repo).partition("### Rules that were corrected")[2]
    assert "`trusted_rules`" in corrected
    assert corrected.count(f"`{crashes.FP16_RULE}`: `#3`, `#2`, `#1`") == 1
    repo.push({".github/dejacrash.yml": f"trusted_rules: {crashes.FP16_RULE}"})
    assert "no longer speak" not in due(bot, repo).body


@pytest.mark.parametrize("source", [True, False])
def test_it_asks_the_repositorys_clone_unless_that_is_turned_off(bot, repo, source):
    repo.git.commit("main", {histories.LOADER: histories.loader()}, "Load", MONDAY - 9 * WEEK)
    repo.git.commit("main", {".github/dejacrash.yml": f"source: {source}"}, "Configure", MONDAY - 8 * WEEK)
    report(repo, body=histories.traceback())
    assert ("[`loader.py:3`](" in due(bot, repo).body) is source


def test_a_digest_under_an_unexpected_name_is_closed_and_the_setting_is_named(bot, repo):
    report(repo)
    space = bot.workspace(repo)
    space.login = "another[bot]"
    with pytest.raises(InputError, match="DEJACRASH_LOGIN"):
        post_due_digest(space, MONDAY)
    assert digests(repo)[0].state == "closed"


def test_only_a_role_makes_a_comment_an_answer(bot, repo):
    repo.set_role("colleague", "read")
    repo.set_role("triager", "triage", association="NONE")
    issue = report(repo)
    issue.comment("Me too.", by="colleague")
    issue.comment("/triage help", by="triager")
    assert "Nobody has answered" in dry_run_body(bot, repo)
    issue.comment("Try the nightly.", by="triager")
    assert "Answered, but not yet a rule" in dry_run_body(bot, repo)


def dry_run_body(bot, repo):
    repo.push({".github/dejacrash.yml": "mode: dry-run"})
    return due(bot, repo).body


def test_it_catches_up_on_lost_webhooks_and_reads_no_other_thread(bot, github, repo):
    issues = [report(repo) for _ in range(5)]
    for issue in issues:
        issue.comment("Still so.", created_at=MONDAY - timedelta(days=1))
    catch_up(bot.workspace(repo))
    issues[0].comment("/triage ignore", by="maintainer")
    issues[1].delete()
    unseen = report(repo)
    github.calls.clear()
    assert groups(bot, repo) == [[3, 4, 5, unseen.number]]
    assert [call.path for call in github.reads if call.path.endswith("/comments")] == [
        "/repos/acme/widget/issues/1/comments"
    ]


def test_new_is_claimed_only_with_the_whole_history(bot, repo):
    report(repo)
    assert not read_digest(bot.workspace(repo), LAST_WEEK).groups[0].is_new
    catch_up(bot.workspace(repo))
    assert read_digest(bot.workspace(repo), LAST_WEEK).groups[0].is_new


def test_the_sweep_posts_it_and_knows_the_weeks_whose_jobs_are_still_queued(bot, repo):
    space = bot.workspace(repo)
    catch_up(space)
    installed_at = (MONDAY - 3 * WEEK).timestamp()
    space.note(watched_since=installed_at, swept_until=installed_at)
    report(repo, 1), report(repo)
    dispatcher = Dispatcher(bot.settings, bot.engine, bot.app, lambda job: None)
    for _ in range(2):
        dispatcher.run(Job(Kind.SWEEP, "hourly", repo.installation.id, repo.id, repo.full_name))
    (digest,) = digests(repo)
    assert "One earlier with this error: `#1` (open)." in digest.body
