"""Measures `scan` and `analyze` on a file of issues.

    python -m benchmarks.scan [ISSUES.jsonl[.gz]]

Without a file, it generates one from the rules' examples and the format samples.
"""

import gzip
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from bot.diagnose.builtin import builtin_knowledge
from tests.support.processes import COMMAND, environment
from tests.support.rules import rule_file

ROOT = Path(__file__).parent.parent
RUNS = 3
MANY_RULES = 10_000


@dataclass(frozen=True)
class Usage:
    wall: float
    cpu: float
    megabytes: float


def measure(*arguments: object, runs: int = RUNS) -> Usage:
    """The median of each figure. Memory is the peak of the largest process."""
    results = []
    for _ in range(runs):
        start = time.perf_counter()
        with subprocess.Popen(
            [COMMAND, *map(str, arguments)], env=environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"dejacrash {' '.join(map(str, arguments))} failed")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        results.append((time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes))
    return Usage(*map(statistics.median, zip(*results, strict=True)))


def generate(path: Path, count: int = 5000) -> None:
    """A third of the issues hold a crash; all hold some prose and harmless log lines."""
    chance = random.Random(1)
    logs = [log for rule in builtin_knowledge().rules.values() for log in rule.examples]
    logs += [file.read_text() for file in sorted((ROOT / "tests/extract/samples").glob("*/*.txt"))]
    prose = [part for file in sorted((ROOT / "docs").glob("*.md")) for part in file.read_text().split("\n\n")]
    prose = [part for part in prose if "`" not in part]
    with path.open("w") as file:
        for number in range(1, count + 1):
            noise = "".join(f"INFO 12:00:{n % 60:02} loaded shard {n} of 99\n" for n in range(chance.randrange(150)))
            log = chance.choice(logs) if chance.random() < 1 / 3 else ""
            body = "\n\n".join([*chance.choices(prose, k=3), f"```\n{noise}{log}\n```"])
            comments = [{"body": text} for text in chance.choices(prose, k=chance.randrange(5))]
            print(json.dumps({"number": number, "title": "Report", "body": body, "comments": comments}), file=file)


def write_rules(folder: Path, count: int) -> None:
    """Rules in the vocabulary of the real ones, so that the prefilter has near misses to reject."""
    chance = random.Random(2)
    examples = (log for rule in builtin_knowledge().rules.values() for log in rule.examples)
    words = sorted({word for log in examples for word in log.split() if word.isalpha() and word.isascii()})
    folder.mkdir()
    for index in range(count):
        first, second = (" ".join(chance.sample(words, 2)) for _ in range(2))
        conditions = chance.choices(
            [{"message": f"{first} {second}"}, {"message": {"regex": rf"{first} \d+ {second}"}}, {"frames": [first]}],
            weights=[6, 3, 1],
        )
        (folder / f"{index}.yml").write_text(rule_file(f"generated-{index}", match=conditions))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = Path(sys.argv[1]) if sys.argv[1:] else folder / "generated.jsonl"
        if not sys.argv[1:]:
            generate(source)
        with (gzip.open if source.suffix == ".gz" else open)(source, "rt", encoding="utf-8") as file:
            lines = [line.strip() + "\n" for line in file if line.strip()]
        _scans(source, lines, folder)
        _rule_counts(source, lines, folder)
        longest = folder / "longest.json"
        longest.write_text(sorted(lines, key=len)[len(lines) * 99 // 100])
        for label, path in (("the example", ROOT / "examples/android-crash.md"), ("a long thread", longest)):
            seconds = measure("analyze", path, runs=9).wall
            print(f"analyze, {label} ({path.stat().st_size // 1000} KB): {seconds:.2f} s from start to exit")


def _scans(source: Path, lines: list[str], folder: Path) -> None:
    one, two = (measure("scan", source, "--json", "--jobs", jobs) for jobs in (1, 2))
    print(f"scan, {len(lines)} issues: {one.cpu:.2f} s of CPU, {1000 * one.cpu / len(lines):.2f} ms an issue")
    print(f"scan --jobs 2: {one.wall / two.wall:.2f} times the throughput ({one.wall:.2f} s, {two.wall:.2f} s)")
    with (folder / "tenfold.jsonl").open("w") as file:
        for _ in range(10):
            file.writelines(lines)
    tenfold = measure("scan", folder / "tenfold.jsonl", "--json", "--jobs", 2, runs=1)
    print(f"scan --jobs 2, peak memory: {two.megabytes:.0f} MB, and {tenfold.megabytes:.0f} MB at ten times the issues")


def _rule_counts(source: Path, lines: list[str], folder: Path) -> None:
    builtin = len(builtin_knowledge().rules)
    write_rules(folder / "rules", MANY_RULES - builtin)
    example = ROOT / "examples/issues.jsonl"
    for count, options in ((builtin, ()), (MANY_RULES, ("--knowledge", folder / "rules"))):
        start_up, whole = (measure("scan", path, "--json", *options).cpu for path in (example, source))
        print(
            f"{count} rules: {1000 * (whole - start_up) / len(lines):.2f} ms an issue after {start_up:.2f} s to start"
        )


if __name__ == "__main__":
    main()
