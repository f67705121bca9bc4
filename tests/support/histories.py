"""Small git histories, and reports about them."""

from datetime import UTC, datetime, timedelta

from bot.report.reading import read_thread
from bot.report.thread import Issue
from bot.source.repository import Source
from standin.git import Git

START = datetime(2025, 1, 1, tzinfo=UTC)
LOADER = "widget/loader.py"
FAILING_LINE = "size = config.window_size * config.layers"
NO_WINDOW = "AttributeError: 'Config' object has no attribute 'window_size'"


def day(number):
    return START + timedelta(days=number)


def loader(line=FAILING_LINE, *, padding=0):
    """The line is the third, after `padding` more."""
    return "# note\n" * padding + f"def load(config):\n    check(config)\n    {line}\n    return allocate(size)\n"


def traceback(error=NO_WINDOW, *, line=3, code=FAILING_LINE, path=LOADER, version=None):
    stated = f"widget version: {version}\n\n" if version else ""
    return (
        f"{stated}```\nTraceback (most recent call last):\n"
        '  File "/srv/app.py", line 9, in <module>\n    widget.load(config)\n'
        f'  File "/venv/lib/python3.12/site-packages/{path}", line {line}, in load\n    {code}\n{error}\n```'
    )


def report(body):
    return read_thread(Issue(body, repo="acme/widget"))


class History:
    def __init__(self):
        self.git = Git("main")

    def commit(self, on_day, files, message="Edit", *, tag=None, branch="main"):
        self.git.branches.setdefault(branch, self.git.branches["main"])
        sha = self.git.commit(branch, files, message, day(on_day)).sha
        if tag:
            self.git.tag(tag, branch)
        return sha

    @property
    def source(self):
        return Source.open(self.git.on_disk())

    def ask(self, body, on_day=1000):
        return self.source.inquire(report(body), before=day(on_day), repo="acme/widget")

    def leads(self, body, on_day=1000):
        return [(lead.sign, lead.commit.sha) for lead in self.ask(body, on_day).leads]
