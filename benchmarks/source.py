"""Times questions to a generated git history: with a warm cache, and from nothing as in an Action's run.

    python -m benchmarks.source [COMMITS]

The history has 1,000 modules of about 300 lines. A commit edits three, the busiest far more often than the rest, and
every 200th is a release. It is fetched from the stand-in over loopback, so a real network's time comes on top.
"""

import os
import random
import statistics
import string
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import accumulate, cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from bot.report.reading import Report, read_thread
from bot.report.thread import Issue
from bot.source.cache import Remote, SourceCache
from standin import GitHub

MODULES, FUNCTIONS, COMMITS_PER_RELEASE, CRASHES, RUNS = 1000, 60, 200, 60, 6
START, SECONDS_PER_COMMIT = 1_600_000_000, 3600


def function(chance: random.Random) -> str:
    name = f"step_{chance.getrandbits(40):x}"
    complaint = " ".join("".join(chance.choices(string.ascii_lowercase, k=6)) for _ in range(5))
    return (
        f"def {name}(config):\n    if not config.ready:\n"
        f'        raise ValueError(f"{complaint} {{config.rows}} rows")\n'
        f"    return config.{name}_size * {chance.randrange(1000)}\n\n"
    )


def path(module: int) -> str:
    return f"widget/part_{module % 25}/module_{module}.py"


def crash(kind: str, module: int, functions: list[str], version: str) -> str:
    lines = "".join(functions).split("\n")
    name = lines[100].removeprefix("def ").partition("(")[0]
    if kind == "message":
        complaint = lines[102].partition('f"')[2].partition(" {")[0]
        return f"widget version: {version}\n\n```\nValueError: {complaint} 12 rows\n```"
    return (f"widget version: {version}\n\n" if kind == "trace and version" else "") + (
        "```\nTraceback (most recent call last):\n"
        f'  File "/venv/lib/python3.12/site-packages/{path(module)}", line 104, in {name}\n{lines[103]}\n'
        f"AttributeError: 'Config' object has no attribute '{name}_size'\n```"
    )


def write_history(stream: IO[str], commits: int) -> Iterator[str]:
    """For `git fast-import`. Yields reports about the last releases."""
    chance = random.Random(1)
    modules = [[function(chance) for _ in range(FUNCTIONS)] for _ in range(MODULES)]
    weights = list(accumulate(1 / (rank + 10) for rank in range(MODULES)))
    kinds = cycle(("trace and version", "trace", "message"))
    for number in range(1, commits + 1):
        edited = chance.choices(range(MODULES), cum_weights=weights, k=3) if number > 1 else range(MODULES)
        message = f"Change a step (#{number})"
        stream.write(f"commit refs/heads/main\nmark :{number}\n")
        stream.write(f"committer a <a@example.com> {START + number * SECONDS_PER_COMMIT} +0000\n")
        stream.write(f"data {len(message)}\n{message}\n")
        for module in edited:
            place = chance.randrange(len(modules[module]))
            modules[module][place : place + chance.randrange(2)] = [function(chance)]
            text = "".join(modules[module])
            stream.write(f"M 100644 inline {path(module)}\ndata {len(text)}\n{text}\n")
        if number % COMMITS_PER_RELEASE == 0:
            version = f"1.{number // COMMITS_PER_RELEASE}.0"
            stream.write(f"reset refs/tags/v{version}\nfrom :{number}\n")
            if number > commits - 6 * COMMITS_PER_RELEASE:
                for module in chance.choices(range(MODULES), cum_weights=weights, k=CRASHES // 6):
                    yield crash(next(kinds), module, modules[module], version)


def generate(folder: Path, commits: int) -> list[Report]:
    subprocess.run(["git", "init", "--quiet", "--bare", "--initial-branch=main", folder], check=True)
    with subprocess.Popen(
        ["git", "-C", folder, "fast-import", "--quiet"], stdin=subprocess.PIPE, text=True
    ) as importer:
        bodies = list(write_history(importer.stdin, commits))
    subprocess.run(["git", "-C", folder, "repack", "-adfq"], check=True)  # as a server keeps it
    return [read_thread(Issue(body, repo="acme/widget")) for body in bodies]


def cpu_seconds() -> float:
    """With git's, and for a fetch the server's too."""
    return sum(os.times()[:4])


def ask(cache: SourceCache, remote: Remote, report: Report) -> tuple[float, float, bool]:
    """As a job does it: nothing is kept in memory from one crash to the next."""
    start, cpu = time.perf_counter(), cpu_seconds()
    source = cache.source(remote)
    located = bool(source and source.inquire(report).origin)
    return time.perf_counter() - start, cpu_seconds() - cpu, located


def show(label: str, results: list[tuple[float, float, bool]], goal: str) -> None:
    times, cpu, located = zip(*results, strict=True)
    print(
        f"{label}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s (goal: {goal}); "
        f"median CPU time {statistics.median(cpu):.2f} s; {sum(located)} of {len(results)} located"
    )


def main() -> None:
    commits = int(sys.argv[1]) if sys.argv[1:] else 10_000
    with TemporaryDirectory() as scratch, GitHub() as github:
        reports = generate(Path(scratch, "server"), commits)
        repo = github.create_repo()
        repo.git.on_disk = lambda: Path(scratch, "server")
        remote, cache = Remote(repo.id, repo.html_url, github.actions_token(repo)), SourceCache(Path(scratch, "app"))
        start = time.perf_counter()
        cache.warm(remote)
        print(f"Warming the cache with {commits:,} commits: {time.perf_counter() - start:.1f} s")
        show("A crash, with a warm cache", [ask(cache, remote, report) for report in reports], "median 0.5 s")
        runs = [SourceCache(Path(scratch, f"run-{number}"), blobless=True) for number in range(RUNS)]
        show("Added to an Action's run", [ask(run, remote, reports[n]) for n, run in enumerate(runs)], "at most 30 s")


if __name__ == "__main__":
    main()
