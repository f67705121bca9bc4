"""The bot's use cases, called directly against the stand-in, with a real SQLite index."""

from bot.github.auth import App
from bot.github.repository import Repository
from bot.service.issue.look import triage_issue
from bot.service.remote import connect, login_for
from bot.service.workspace import Workspace
from bot.settings import Settings
from bot.store.database import open_database


class Bot:
    def __init__(self, github, folder, **settings):
        self.github, self._folder, self._databases = github, folder, 0
        self.settings = Settings({**github.service_env(), **settings})
        self.app = App(self.settings)
        self.engine = self._new_database()

    def _new_database(self):
        self._databases += 1
        return open_database(f"sqlite:///{self._folder}/index-{self._databases}.sqlite")

    def lose_database(self):
        self.engine.dispose()
        self.engine = self._new_database()

    def workspace(self, repo):
        transport = self.app.as_installation(repo.installation.id)
        opened = Repository.open(transport, repo.full_name)
        return Workspace.open(opened, self.app.login, self.settings, self.engine, repo.installation.id)

    def look(self, issue, **options):
        return triage_issue(self.workspace(issue.repo), issue.number, **options)

    def settle(self, issue, **options):
        """One pass, and the proof that a second one writes nothing."""
        outcome = self.look(issue, **options)
        before = len(self.github.writes)
        self.look(issue, **options)
        assert self.github.writes[before:] == []
        return outcome

    def command(self, issue, text, by="maintainer"):
        comment = issue.comment(text, by=by)
        self.settle(issue)
        return comment


class Workflow(Bot):
    """With a workflow's token, as in the Action."""

    def workspace(self, repo):
        settings = Settings(self.github.action_env(repo))
        opened, _ = connect(repo.full_name, settings)
        return Workspace.open(opened, login_for(opened, None, settings), settings, self.engine)


def replies(issue):
    return [comment for comment in issue.bot_comments if comment.body.startswith("<!-- dejacrash:v1 reply")]


def answers(issue):
    return [comment.body for comment in issue.bot_comments if comment.body.startswith("<!-- dejacrash:v1 answer")]


def reply(issue):
    (only,) = replies(issue)
    return only.body
