"""Measures `scan` and `analyze` on a file of issues, in alternating runs.

    python -m benchmarks.scan [ISSUES.jsonl[.gz]] [--rival 'COMMAND {}'] [--release COMMAND]

Without a file, it generates one from the rules' examples and the format samples.
"""

import argparse
import gzip
import json
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass
from itertools import islice
from pathlib import Path

from bot.diagnose.builtin import builtin_knowledge
from tests.support.processes import COMMAND, environment
from tests.support.rules import rule_file

ROOT = Path(__file__).parent.parent
SCANS, ANALYSES = 3, 9  # runs of each command


@dataclass(frozen=True)
class Usage:
    wall: float
    cpu: float
    megabytes: float  # the peak of the largest process

    def __str__(self) -> str:
        return f"{self.cpu:.2f} s of CPU, {self.wall:.2f} s from start to exit, {self.megabytes:.0f} MB"


def measure(*command: object) -> Usage:
    words, start = list(map(str, command)), time.perf_counter()
    with subprocess.Popen(words, env=environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{shlex.join(words)} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Usage(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def alternate(commands: Mapping[str, Sequence[object]], runs: int) -> dict[str, list[Usage]]:
    """The commands take turns, so that a busy minute slows them all."""
    rounds = [{name: measure(*command) for name, command in commands.items()} for _ in range(runs)]
    return {name: [each[name] for each in rounds] for name in commands}


def median(runs: Sequence[Usage]) -> Usage:
    return Usage(*map(statistics.median, zip(*map(astuple, runs), strict=True)))


def ratio(runs: Sequence[Usage], others: Sequence[Usage], figure: str) -> str:
    """The median of the rounds' ratios, and their range."""
    ratios = [getattr(run, figure) / getattr(other, figure) for run, other in zip(runs, others, strict=True)]
    return f"{statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"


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
    parser = argparse.ArgumentParser(description="Measures `scan` and `analyze`.")
    parser.add_argument("issues", nargs="?", type=Path, help="JSON Lines, gzipped or not")
    parser.add_argument("--rival", type=shlex.split, help="another scanner's command, with {} for the file")
    parser.add_argument("--release", type=shlex.split, help="the `dejacrash` command of another release")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = arguments.issues or folder / "generated.jsonl"
        if not arguments.issues:
            generate(source)
        measure(COMMAND, "analyze", ROOT / "examples/android-crash.md")  # fills the cache of rules
        _analyses(source, folder, arguments.release)
        _scans(source, folder, arguments.rival)


def _lines(source: Path) -> Iterator[str]:
    """Never all at once: a child's peak memory starts from that of this process."""
    with (gzip.open if source.suffix == ".gz" else open)(source, "rt", encoding="utf-8") as file:
        yield from (line.strip() + "\n" for line in file if line.strip())


def _analyses(source: Path, folder: Path, release: Sequence[str] | None) -> None:
    sizes = sorted(map(len, _lines(source)))
    threads = {"the example": ROOT / "examples/android-crash.md", "a long thread": folder / "long.json"}
    long = next(line for line in _lines(source) if len(line) == sizes[len(sizes) * 99 // 100])
    threads["a long thread"].write_text(long, encoding="utf-8")
    for label, path in threads.items():
        commands = {"ours": [COMMAND, "analyze", path]} | ({"release": [*release, "analyze", path]} if release else {})
        runs = alternate(commands, ANALYSES)
        print(f"analyze, {label} ({path.stat().st_size // 1000} KB): {median(runs['ours'])}")
        if release:
            print(f"  the other release: {median(runs['release'])}")
            print(f"  our CPU time is {ratio(runs['ours'], runs['release'], 'cpu')} its")


def _scans(source: Path, folder: Path, rival: Sequence[str] | None) -> None:
    count, rules = sum(1 for _ in _lines(source)), len(builtin_knowledge().rules)
    with (folder / "tenth.jsonl").open("w", encoding="utf-8") as file:
        file.writelines(islice(_lines(source), 0, None, 10))
    write_rules(folder / "rules", 9 * rules)
    scan = [COMMAND, "scan", "--json"]
    commands = {
        **({"rival": [word.replace("{}", str(source)) for word in rival]} if rival else {}),
        "one job": [*scan, source],
        "two jobs": [*scan, source, "--jobs", 2],
        "a tenth": [*scan, folder / "tenth.jsonl"],
        "more rules": [*scan, source, "--knowledge", folder / "rules"],
    }
    runs = alternate(commands, SCANS)
    usual = runs["one job"]
    print(f"scan, {count} issues and {rules} rules: {median(usual)}")
    if rival:
        print(f"the rival: {median(runs['rival'])}")
        print(f"  our CPU time is {ratio(usual, runs['rival'], 'cpu')} its")
    print(f"scan --jobs 2: {median(runs['two jobs'])}")
    print(f"  {ratio(usual, runs['two jobs'], 'wall')} as fast as one job")
    print(f"scan, every tenth issue: {median(runs['a tenth'])}")
    print(f"  ten times the issues take {_growth(usual, runs['a tenth'])}")
    print(f"scan, {10 * rules} rules: {median(runs['more rules'])}")
    print(f"  ten times the rules take {_growth(runs['more rules'], usual)}")


def _growth(larger: Sequence[Usage], smaller: Sequence[Usage]) -> str:
    return f"{ratio(larger, smaller, 'cpu')} the CPU time and {ratio(larger, smaller, 'megabytes')} the memory"


if __name__ == "__main__":
    main()
