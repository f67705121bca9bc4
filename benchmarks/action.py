"""Counts the Action's API requests in a large repository, against the stand-in.

    python -m benchmarks.action [ISSUES [FLOOD]]

Every tenth past issue holds a crash, and every third has a comment. Runs share only the cache and the artifact.
"""

import sys
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from standin import GitHub, Repo
from tests.support import crashes
from tests.support.bot import replies
from tests.support.runner import EXAMPLE, FIRST_RELEASE, QuickRunner, linked

QUOTAS = {"github.com": 1000, "Enterprise Cloud": 15_000}


def fill(repo: Repo, count: int) -> None:
    start = datetime.now(UTC) - timedelta(days=30, hours=count)
    with repo.hub.silently():
        for index in range(count):
            body = "How do I build it?" if index % 10 else crashes.python_crash(f"KeyError: 'w{index:x}z'")
            with repo.hub.at(start + timedelta(hours=index)):
                issue = repo.open_issue(f"Report {index}", body if index else crashes.unknown_crash())
                if index % 3 == 0:
                    issue.comment("Thank you.", by="maintainer")


def show(name: str, costs: Sequence[int], remark: str = "") -> None:
    span = f"{min(costs)} to {max(costs)}" if min(costs) < max(costs) else str(costs[0])
    print(f"{name:<44}{span:>12}  {remark}", flush=True)


def new_hour(repo: Repo, quota: int = 1000) -> None:
    repo.actions_quota.limit = quota
    repo.actions_quota.leave(quota)
    for comment in (each for each in repo.comments.values() if each.author == "github-actions[bot]"):
        comment.created_at -= timedelta(hours=1)
        comment.updated_at -= timedelta(hours=1)


def index(runner: QuickRunner, github: GitHub) -> None:
    costs, finished = [], False
    while not finished:
        new_hour(runner.repo)
        runner.cache.unlink(missing_ok=True)
        finished = "goes on" not in runner.ok().summary
        costs.append(len(github.api_calls))
    show("scheduled runs, the cache evicted each time", costs, f"{len(costs)} runs fill the index")


def single_events(runner: QuickRunner, github: GitHub) -> None:
    saved = runner.cache.read_bytes()
    runner.cache.unlink()
    for name, permissions in (("cold", EXAMPLE), ("cold, without `actions: read`", FIRST_RELEASE), ("warm", EXAMPLE)):
        if name == "warm":
            runner.cache.write_bytes(saved)
        runner.opened(crashes.QUESTION, permissions=permissions)
        show(f"no crash, {name}", [len(github.api_calls)])
        issue, _ = runner.opened(crashes.unknown_crash(), permissions=permissions)
        oldest = "links" if replies(issue) and 1 in linked(issue) else "misses"
        show(f"a crash, {name}", [len(github.api_calls)], f"{oldest} its twin, the oldest issue")


def flood(runner: QuickRunner, github: GitHub, size: int, plan: str) -> None:
    new_hour(runner.repo, QUOTAS[plan])
    costs, answered, labelled = [], 0, 0
    for _ in range(size):
        issue, _ = runner.opened(crashes.CONFIRMED)
        costs.append(len(github.api_calls))
        answered, labelled = answered + len(replies(issue)), labelled + bool(issue.labels)
    show(f"{size} crashes, cold, on {plan}", costs, f"{answered} answered, {labelled} labelled, no run failed")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 30_000
    size = int(sys.argv[2]) if len(sys.argv) > 2 else 300
    with GitHub() as github, TemporaryDirectory() as folder:
        runner = QuickRunner(github, github.create_repo(), Path(folder))
        fill(runner.repo, count)
        print(f"{f'{count:,} issues':<44}{'requests':>12}")
        index(runner, github)
        single_events(runner, github)
        runner.cache.unlink()
        for plan in QUOTAS:
            flood(runner, github, size, plan)


if __name__ == "__main__":
    main()
