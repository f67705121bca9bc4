import pytest

from tests.support import crashes
from tests.support.bot import Workflow


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("bot.github.transport.PAUSES_FOR_NEW_THINGS", (0, 0, 0))
    monkeypatch.setattr("bot.service.issue.applying.RECEIPT_PAUSES", (0, 0))


@pytest.fixture
def workflow(github, tmp_path_factory):
    workflow = Workflow(github, tmp_path_factory.mktemp("workflow"))
    yield workflow
    workflow.engine.dispose()


@pytest.fixture(params=["bot", "workflow"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def answered(bot, repo):
    issue = repo.open_issue("Crash", crashes.CONFIRMED)
    bot.settle(issue)
    return issue
