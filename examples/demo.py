"""`make demo`: the real service on SQLite, beside a stand-in for GitHub. Everything stays on this machine."""

import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from rich.syntax import Syntax

from bot.report.markers import without_marker
from standin import Comment, GitHub, Issue, Repo
from tests.support import crashes, histories
from tests.support.processes import eventually, run, serving

SHIFT_PY = "gearbox/shift.py"
SHIFT = "def shift(gear, speed):\n    return speed * {}\n"
SHIFT_CRASH = f"""gearbox==0.9.1

```
Traceback (most recent call last):
  File "/opt/venv/site-packages/{SHIFT_PY}", line 2, in shift
    return speed * gear["scaled_ratio"]
KeyError: 'scaled_ratio'
```
"""

console = Console(width=min(Console().width, 110), highlight=False)


def main() -> None:
    with (
        GitHub() as github,
        tempfile.TemporaryDirectory() as folder,
        serving(folder, **github.service_env()) as service,
    ):
        github.webhooks.url = f"{service.url}/webhook"
        repo = github.create_repo("acme/widget")  # which installs the App on it
        console.print(f"dejacrash is serving at {service.url}, and the stand-in for GitHub at {github.url}.")
        _known_crash(repo)
        _history(github)
        _teach(repo)
        _correct(repo)
        _digest(github, repo, folder)


def _known_crash(repo: Repo) -> None:
    console.rule("A known crash is answered, and a question is left alone")
    question = repo.open_issue("Dynamic shapes", crashes.QUESTION)
    issue = repo.open_issue("Crash while loading a model", Path(__file__).with_name("android-crash.md").read_text())
    _show(issue, _comment_with(issue, "known crash"))
    _show(question)


def _history(github: GitHub) -> None:
    console.rule("With no rule, the git history names the line, its owners and a suspect")
    repo, now = github.create_repo("acme/gearbox"), datetime.now(UTC)
    files = {".github/CODEOWNERS": "gearbox/ @acme/drivetrain\n", SHIFT_PY: SHIFT.format('gear["ratio"]')}
    repo.git.commit("main", files, "Add shifting (#101)", now - timedelta(days=60))
    repo.git.tag("v0.9.0")
    changed = {SHIFT_PY: SHIFT.format('gear["scaled_ratio"]')}
    repo.git.commit("main", changed, "Use scaled ratios (#240)", now - timedelta(days=2, hours=1))
    repo.git.tag("v0.9.1")
    first = repo.open_issue("Shifting fails", SHIFT_CRASH)
    _show(first, _comment_with(first, "#240"))

    console.rule("Once that issue is fixed and released, the next report is told to upgrade")
    fix = {SHIFT_PY: SHIFT.format('gear.get("scaled_ratio", 1)')}
    repo.push(fix, message=f"Default the scaled ratio (#251)\n\nFixes #{first.number}")
    repo.git.tag("v0.9.2")
    second = repo.open_issue("KeyError in second gear", SHIFT_CRASH)
    _show(second, _comment_with(second, "upgrade"))


def _teach(repo: Repo) -> None:
    console.rule("An unknown crash is labelled, and its next report is linked to it")
    first = repo.open_issue("Adapter does not load", crashes.unknown_crash())
    eventually(lambda: first.labels)
    _show(first)
    second = repo.open_issue("Error with my adapter", crashes.unknown_crash(8, "/opt/venv/widget/adapters.py", 91))
    _show(second, _comment_with(second, "same error"))

    console.rule("A maintainer teaches the answer with one comment")
    _say(first, "/triage learn Load every adapter before calling `registry.freeze()`.")
    _show(first, _comment_with(first, "adds the rule"))
    pull = repo.pulls[0]
    for path, text in pull.files.items():
        console.print(Panel(Syntax(text, "yaml", word_wrap=True), title=f"#{pull.number} {path}", title_align="left"))
    pull.merge()
    console.print(f"The maintainer merges #{pull.number}, and someone else meets the crash.")
    third = repo.open_issue("Fails at start-up", crashes.unknown_crash(64, "C:\\venv\\widget\\adapters.py", 102))
    _show(third, _comment_with(third, "registry.freeze()"))


def _correct(repo: Repo) -> None:
    console.rule("A maintainer corrects the bot with one word")
    issue = repo.open_issue("Generation fails", crashes.CONFIRMED)
    _show(issue, _comment_with(issue, crashes.FP16_RULE))
    _say(issue, "/triage wrong")
    _show(issue, _comment_with(issue, "withdrew"))


def _digest(github: GitHub, repo: Repo, folder: str) -> None:
    console.rule("The weekly digest lists what needs a maintainer")
    files = {".github/CODEOWNERS": "widget/ @acme/models\n", histories.LOADER: histories.loader()}
    repo.push(files, message="Size the cache by its window (#88)")
    worked = "\n\nIt worked with 1.0.0, and fails with 1.1.0."
    for title, body in (
        ("Weights do not load", histories.traceback()),
        ("AttributeError after the upgrade", histories.traceback() + worked),
        ("Generation fails on long prompts", crashes.SYMPTOM),
    ):
        issue = repo.open_issue(title, body)
        eventually(lambda issue=issue: issue.labels)
    tomorrow = f"{datetime.now(UTC) + timedelta(days=1):%F}"
    done = run("digest", repo.full_name, "--until", tomorrow, "--post", cwd=folder, **github.service_env())
    if done.returncode:
        raise SystemExit(done.stderr)
    digest = repo.issues[max(repo.issues)]
    _panel(digest, digest.body)


def _comment_with(issue: Issue, text: str) -> Comment:
    return eventually(lambda: next((each for each in issue.bot_comments if text in each.body), None))


def _say(issue: Issue, text: str) -> None:
    console.print(f"maintainer, on #{issue.number}: {text}", markup=False, style="bold")
    issue.comment(text, by="maintainer")


def _show(issue: Issue, comment: Comment | None = None) -> None:
    _panel(issue, comment.body if comment else "*No comment.*")


def _panel(issue: Issue, body: str) -> None:
    # A terminal cannot fold, so the summary becomes a line of its own.
    text = without_marker(body).replace("<details><summary>", "*").replace("</summary>", "*")
    labels = f"labels: {', '.join(issue.labels) or 'none'}"
    title = f"#{issue.number} {issue.title}"
    console.print(Panel(Markdown(text), title=title, title_align="left", subtitle=labels, subtitle_align="left"))


if __name__ == "__main__":
    main()
