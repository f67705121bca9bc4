"""Runs `dejacrash backfill` against the stand-in, and shows its requests, time and peak memory.

    python -m benchmarks.backfill [ISSUES]

Each issue has about 5 KB of text and two comments. Every third holds one of the test samples' logs, and three in
four are closed.
"""

import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from standin import GitHub, Repo
from tests.support.processes import COMMAND, environment

SAMPLES = Path(__file__).parent.parent / "tests" / "extract" / "samples"
PROSE = "The model loads, and the first request is answered as expected. The second one is not.\n" * 55
COMMENTS_PER_ISSUE = 2
# A child's peak counts what its parent held at the fork, so a small process stands in between.
MEASURE = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def fill(repo: Repo, count: int) -> None:
    logs = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("*/*.txt"))]
    start = datetime.now(UTC) - timedelta(hours=count + 1)
    with repo.hub.silently():
        for index in range(count):
            log = f"```\n{logs[index // 3 % len(logs)]}\n```" if index % 3 == 0 else ""
            with repo.hub.at(start + timedelta(hours=index)):
                issue = repo.open_issue(f"Report {index}", PROSE + log)
                for _ in range(COMMENTS_PER_ISSUE):
                    issue.comment(PROSE[:500], by="maintainer")
                if index % 4:
                    issue.close(commit_id=f"{index:040x}")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    with GitHub() as github, TemporaryDirectory() as folder:
        repo = github.create_repo()
        fill(repo, count)
        settings = environment(**github.urls_env(), GITHUB_TOKEN=github.personal_token())
        began = time.perf_counter()
        command = [sys.executable, "-c", MEASURE, COMMAND, "backfill", repo.full_name]
        output = subprocess.run(command, cwd=folder, env=settings, stdout=subprocess.PIPE, text=True, check=True).stdout
        seconds = time.perf_counter() - began
        summary, peak = output.splitlines()
        requests, items = len(github.calls), count * (1 + COMMENTS_PER_ISSUE)
        print(summary)
        print(f"requests     {requests:,}, one per {items / requests:.0f} issues or comments")
        print(f"  GraphQL    {sum(call.path == '/graphql' for call in github.calls):,}")
        print(f"writes       {len(github.writes)}")
        print(f"time         {seconds:.0f} s, the stand-in's included, on {os.cpu_count()} cores")
        print(f"peak memory  {int(peak) / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")
        print(f"database     {sum(path.stat().st_size for path in Path(folder).rglob('*')) / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
