"""Records what a release stores and offers. Copy this folder into a checkout of the release, and there run:

.ci/postgres python -m tests.released.record FOLDER
"""

import json
import sqlite3
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.store.database import open_database
from standin import GitHub
from tests.released.interface import interface
from tests.support import crashes
from tests.support.bot import Bot
from tests.support.databases import KINDS, fresh_database

CONFIG = """\
mode: comment
ask: true
hold_back: false
labels: {unmatched: needs triage}
digest: {enabled: true, day: Friday}
runtimes: [executorch, coreml, mlx]
disabled_rules: [mlx-concurrent-eval]
components:
  - {label: adapters, paths: ["widget/**"], functions: "load_*"}
"""
OVERRIDE = f"id: {crashes.RESHAPE_RULE}\nworkaround: Compare the head count in `config.json` with the weights.\n"
RULE = """\
id: widget-gear-slipped
title: a gear slips
runtime: widget
certainty: confirmed
match: [{type: RuntimeError, message: {regex: 'gear (?P<gear>\\w+) slipped'}, mentions: gear}]
unless: {context: rehearsal}
redundant_if: {mentions: already oiled}
cause: It is dry.
workaround: Oil {gear}.
workaround_by_runtime: {mlx: "Grease {gear}."}
variants:
  - when: {message: twice}
    title: a gear is worn
    workaround: Replace {gear}.
    examples: ["RuntimeError: gear seven slipped twice in the main box"]
fixed_in: {widget: "2.10"}
labels: [gears]
examples: ["RuntimeError: gear seven slipped in the main box"]
"""


def play(github, bot):
    repo = github.create_repo("acme/widget")
    rules = {".github/dejacrash/override.yml": OVERRIDE, ".github/dejacrash/gear.yml": RULE}
    repo.push({".github/dejacrash.yml": CONFIG, **rules})
    scenes = [
        (crashes.alignment_crash(), []),
        (crashes.unknown_crash(), ["/triage learn Load adapters before `freeze()`."]),
        (crashes.unknown_crash(rank=8), []),
        (crashes.CONFIRMED, ["/triage wrong"]),
        (crashes.SYMPTOM, ["/triage help", "/triage same #1"]),
        (crashes.CONFIRMED, ["/triage ignore"]),
        (crashes.python_crash("RuntimeError: gear seven slipped twice in the main box") + "\nalready oiled", []),
        (crashes.QUESTION, []),
    ]
    issues = [repo.open_issue(f"Report {n}", body) for n, (body, _) in enumerate(scenes, 1)]
    for issue, (_, commands) in zip(issues, scenes, strict=True):
        bot.look(issue)
        for command in commands:
            bot.command(issue, command)
    repo.pulls[0].merge()
    return repo, issues


def thread(issue):
    def reactions(post):
        return [each.content for each in post.reactions]

    comments = [{"user": each.author, "body": each.body, "reactions": reactions(each)} for each in issue.comments]
    facts = {"number": issue.number, "title": issue.title, "body": issue.body, "labels": issue.labels}
    return {**facts, "reactions": reactions(issue), "comments": comments}


def dump(kind, url):
    if kind == "sqlite":
        return "\n".join(sqlite3.connect(url.removeprefix("sqlite:///")).iterdump()) + "\n"
    command = ["pg_dump", "--inserts", "--no-owner", url.replace("+psycopg", "")]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\", "SET ", "SELECT ")))


def record(out, scratch):
    for kind in KINDS:
        with GitHub() as github, fresh_database(kind, scratch) as url:
            bot = Bot(github, tempfile.mkdtemp(dir=scratch))
            bot.engine = open_database(url)
            repo, issues = play(github, bot)
            bot.workspace(repo).note(
                digest_week="2026-12-18", swept_until=(datetime.now(UTC) - timedelta(1)).timestamp()
            )
            (out / f"{kind}.sql").write_text(dump(kind, url).replace(github.url, "https://github.example"))
            bot.engine.dispose()
    for path, content in repo.files.items():
        file = out / path.removeprefix(".github/")
        file.parent.mkdir(exist_ok=True)
        file.write_text(content.decode().replace(github.url, "https://github.example"))
    threads = "".join(json.dumps(thread(issue)) + "\n" for issue in issues)
    (out / "threads.jsonl").write_text(threads.replace(github.url, "https://github.example"))
    (out / "interface.txt").write_text("\n".join(sorted(interface(out / "threads.jsonl", scratch))) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record(Path(sys.argv[1]).resolve(), folder)
