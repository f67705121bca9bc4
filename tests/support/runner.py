"""Plays a workflow's runner around the real `dejacrash action`."""

import os
import shutil
from contextlib import chdir
from datetime import UTC, datetime, timedelta
from pathlib import Path
from subprocess import CompletedProcess

import yaml
from click.testing import CliRunner

from bot.cli.action import action
from bot.report.markers import read_marker
from tests.support.bot import reply
from tests.support.processes import environment, run

ROOT = Path(__file__).parents[2]
STEPS = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
ARTIFACT = STEPS[-1]["with"]["name"]
INDEX = "dejacrash.sqlite"
FIRST_RELEASE = {"contents": "read", "issues": "write"}
EXAMPLE = {"actions": "read", **FIRST_RELEASE}


class Runner:
    """Each run has a folder of its own. As with action.yml, only a scheduled run saves the index."""

    def __init__(self, github, repo, folder):
        self.github, self.repo, self.folder, self.runs = github, repo, folder, 0
        self.cache = folder / "cache.sqlite"
        self.saves = True

    def run(self, event=None, permissions=EXAMPLE, **overrides):
        """`event` is a recorded webhook; without one, it is the schedule."""
        self.runs += 1
        (cwd := self.folder / f"run-{self.runs}").mkdir()
        if self.cache.exists():
            shutil.copy(self.cache, cwd / INDEX)
        if event:
            variables = event.as_action_event(cwd / "event.json")
        else:
            (cwd / "event.json").write_text('{"schedule": "23 5 * * *"}')
            variables = {"GITHUB_EVENT_NAME": "schedule", "GITHUB_EVENT_PATH": str(cwd / "event.json")}
        variables |= {"DEJACRASH_ARTIFACT": ARTIFACT, "DEJACRASH_LOGIN": "github-actions[bot]"}
        variables |= self.github.action_env(self.repo, permissions) | {"GITHUB_STEP_SUMMARY": "summary.md"} | overrides
        self.github.calls.clear()
        result = self.execute(cwd, {name: value for name, value in variables.items() if value is not None})
        result.summary = (cwd / "summary.md").read_text() if (cwd / "summary.md").exists() else None
        assert "Traceback" not in result.stderr
        if self.saves and not event and (cwd / INDEX).exists():
            shutil.copy(cwd / INDEX, self.cache)
            self.repo.upload_artifact(ARTIFACT, {INDEX: self.cache.read_bytes()})
        shutil.rmtree(cwd)
        return result

    def execute(self, cwd, variables):
        return run("action", cwd=cwd, **variables)

    def ok(self, *arguments, **options):
        result = self.run(*arguments, **options)
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    def twice(self, event=None):
        first = self.ok(event)
        assert self.github.writes
        self.ok(event)
        assert self.github.writes == []
        return first

    def opened(self, body, **options):
        """A new issue, and its event's run."""
        issue = self.repo.open_issue("Crash", body)
        return issue, self.ok(self.github.webhooks.last("issues.opened"), **options)


class QuickRunner(Runner):
    """In this process, for tests of many runs."""

    def execute(self, cwd, variables):
        with chdir(cwd):
            cleared = dict.fromkeys(os.environ.keys() - environment().keys())
            result = CliRunner().invoke(action, env=cleared | variables, catch_exceptions=False)
        return CompletedProcess("action", result.exit_code, result.stdout, result.stderr)


def days_ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def annotations(result):
    return [line for line in result.stdout.splitlines() if line.startswith("::")]


def the_error(result, status):
    (line,) = annotations(result)
    assert line.startswith("::error")
    assert result.returncode == status
    return line


def linked(issue):
    return sorted(read_marker(reply(issue)).numbers("seen"))
